package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook that runs when a Hadoop method or constructor returns. It is public and static, and
 * takes the result if there is one, then the receiver and the arguments. It returns the result, or
 * another in its place.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface After {
  /** The classes, without their leading {@code org.apache.hadoop}. */
  String[] in();

  /** The method's names; by default, the hook's own name. */
  String[] method() default {};
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook method that runs when a Hadoop method or constructor returns. The hook must be
 * public and static. Its parameters are the result, if there is one, then the receiver and the
 * arguments. It returns the result, or a replacement for it.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface After {
  /** The Hadoop classes to hook, without the leading {@code org.apache.hadoop}. */
  String[] in();

  /** The names of the Hadoop methods to hook; by default, the name of the hook method. */
  String[] method() default {};
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook that runs in place of a Hadoop method. It is public and static, and takes a {@code
 * MethodHandle} for the stock method, then the receiver if there is one, then the arguments. {@code
 * Object} stands for any class that cannot be named. Several hooks of one method nest in the order
 * of their {@link Layer}s.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Around {
  /** The classes, without their leading {@code org.apache.hadoop}. */
  String[] in();

  /** The method's names in the Hadoop versions; by default, the hook's own name. */
  String[] method() default {};

  /** Whether no check depends on it, so that a Hadoop without this method will do. */
  boolean optional() default false;
}

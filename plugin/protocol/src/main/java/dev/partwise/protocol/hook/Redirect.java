package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook that some Hadoop classes call instead of a method. It is public and static, and
 * takes the receiver if there is one, then the arguments. {@code Object} stands for any class that
 * cannot be named.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Redirect {
  /** Names the allocation of a byte array as if it were a static method. */
  String NEW_BYTES = "new byte[]";

  /** The calling classes, without their leading {@code org.apache.hadoop}. */
  String[] in();

  /** The called method's name; by default, the hook's own. */
  String[] method() default {};

  /** Whether no check depends on it, so that a Hadoop without this call will do. */
  boolean optional() default false;
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook method that replaces calls to a method, but only the calls made by the listed Hadoop
 * classes. The hook must be public and static. Its parameters are the receiver, if there is one,
 * then the arguments. Use {@code Object} for a type that the hook cannot access.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Redirect {
  /**
   * A special value for {@link #method}. The hook then replaces each {@code new byte[n]} instead of
   * a method call.
   */
  String NEW_BYTES = "new byte[]";

  /** The calling classes, without their leading {@code org.apache.hadoop}. */
  String[] in();

  /** The name of the method whose calls are replaced; by default, the name of the hook method. */
  String[] method() default {};

  /**
   * Whether the hook is silently skipped on a Hadoop version that lacks the call. Do not set this
   * if one of Partwise's checks needs the hook, since the check would then miss errors.
   */
  boolean optional() default false;
}

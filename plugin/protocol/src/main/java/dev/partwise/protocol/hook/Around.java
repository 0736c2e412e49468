package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook method that runs in place of a Hadoop method. The hook must be public and static.
 * Its parameters are a {@code MethodHandle} for Hadoop's original method, then the receiver if
 * there is one, then the arguments. Use {@code Object} for a type that the hook cannot access.
 * Several hooks on one method nest in the order of their {@link Layer}s.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Around {
  /** The Hadoop classes to hook, without the leading {@code org.apache.hadoop}. */
  String[] in();

  /**
   * The names that the hooked method has in different Hadoop versions; by default, the name of the
   * hook method.
   */
  String[] method() default {};

  /**
   * Whether the hook is silently skipped on a Hadoop version that lacks the method. Do not set this
   * if one of Partwise's checks needs the hook, since the check would then miss errors.
   */
  boolean optional() default false;
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook method that runs at the start of a Hadoop method. The hook must be public and
 * static. Its parameters are the receiver, if there is one, then the arguments. Unlike {@link
 * Around} it needs no method handle, so it is fast enough for methods that run for each record.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Before {
  /** The Hadoop classes to hook, without the leading {@code org.apache.hadoop}. */
  String[] in();

  /** The names of the Hadoop methods to hook; by default, the name of the hook method. */
  String[] method() default {};

  /**
   * Whether the hook is silently skipped on a Hadoop version that lacks the method. Do not set this
   * if one of Partwise's checks needs the hook, since the check would then miss errors.
   */
  boolean optional() default false;
}

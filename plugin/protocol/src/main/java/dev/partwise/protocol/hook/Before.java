package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a hook that runs at the start of a Hadoop method. It is public and static, and takes the
 * receiver if there is one, then the arguments. Unlike {@link Around} it needs no method handle, so
 * it suits methods that run for each record.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Before {
  /** The classes, without their leading {@code org.apache.hadoop}. */
  String[] in();

  /** The method's names; by default, the hook's own name. */
  String[] method() default {};

  /** Whether no check depends on it, so that a Hadoop without this method will do. */
  boolean optional() default false;
}

package dev.partwise.maven.mojo;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the inherited parameters that a goal does not use, so that {@code hadoop:help} does not
 * list them. Maven still sets them, which lets the goal refuse a value with a clear message instead
 * of ignoring it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@interface UnusedParameters {
  String[] value();
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the Hadoop fields and methods that a class of optional hooks uses. If the project's Hadoop
 * version lacks any of them, all hooks of that class are skipped.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Needs {
  /** The Hadoop class that declares the members, without the leading {@code org.apache.hadoop}. */
  String in();

  String[] members();
}

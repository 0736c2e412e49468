package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the private fields and methods that a class of optional hooks uses. On a Hadoop that lacks
 * one of them, none of the class's hooks is woven in.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Needs {
  /** The class that has them, without its leading {@code org.apache.hadoop}. */
  String in();

  String[] members();
}

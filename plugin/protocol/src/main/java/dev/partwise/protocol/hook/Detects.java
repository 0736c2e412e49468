package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the class that makes the findings with one id. The engine learns from it which ids exist,
 * and how to list their findings.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Detects {
  /** The rank of {@code job-failed}. A fault that can make a job or its driver fail ranks lower. */
  int CRASH = 100;

  /** Returns the id that is printed in brackets, and that {@code <allow>} names. */
  String id();

  /**
   * Returns its place among a run's findings, the lowest first. A cause comes before its effects.
   */
  int rank() default 1_000;

  /**
   * Returns whether finding it takes a view of the tasks or their files, which only local mode
   * gives.
   */
  boolean localOnly() default true;

  /** Returns what is shown if the worker reports the fault for several subjects. */
  Shown shown() default Shown.FIRST_THREE;

  /** How many of the faults with one id become findings. */
  enum Shown {
    FIRST,
    FIRST_THREE,
    ALL,
    /** One finding, which lists the details of all of them. */
    AS_ONE_LIST
  }
}

package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the worker class that detects one kind of finding. The engine reads these annotations to
 * learn which finding ids exist, and in which order to list findings.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Detects {
  /**
   * The rank of the finding {@code job-failed}. A fault that can make a job or its driver fail has
   * a lower rank, so that it is listed first.
   */
  int CRASH = 100;

  /** Returns the id that is printed in brackets, and that {@code <allow>} names. */
  String id();

  /**
   * Returns the position of this finding in the list of a run's findings, lowest first. A cause
   * should rank lower than its effects.
   */
  int rank() default 1_000;

  /**
   * Returns whether the fault can only be detected in local mode, where the worker can observe the
   * tasks and their files.
   */
  boolean localOnly() default true;

  /** Returns what is shown if the worker reports the fault for several subjects. */
  Shown shown() default Shown.FIRST_THREE;

  /** How many findings are shown when several faults have the same id. */
  enum Shown {
    FIRST,
    FIRST_THREE,
    ALL,
    /** A single finding that lists the details of all the faults. */
    AS_ONE_LIST
  }
}

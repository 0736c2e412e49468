package dev.partwise.protocol.hook;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that detects one kind of error or warning in a job. Partwise reads these
 * annotations to learn which ids of errors and warnings exist, and in which order to list them.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Detects {
  /**
   * The {@link #rank} of the general error {@code job-failed}. A mistake that can make a job or its
   * driver fail needs a lower rank than this, so that the cause is listed before the failure.
   */
  int CRASH = 100;

  /**
   * Returns the id of this kind of error or warning. Reports print it in brackets, and users list
   * it in the POM's {@code <allow>} to suppress it.
   */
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

  /**
   * Returns how many findings are shown if the same mistake is detected in several classes, files
   * or settings.
   */
  Shown shown() default Shown.FIRST_THREE;

  /**
   * How many findings are shown when the same kind of mistake is detected several times in a run.
   */
  enum Shown {
    FIRST,
    FIRST_THREE,
    ALL,
    /** Shows one finding, which lists the details of every occurrence of the mistake. */
    AS_ONE_LIST
  }
}

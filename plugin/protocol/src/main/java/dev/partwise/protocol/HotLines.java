package dev.partwise.protocol;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines of the project's code in which a run of {@code hadoop:profile} spent the most time.
 *
 * @param lines the slowest first
 * @param sampled the total time that Java Flight Recorder sampled, including the time outside the
 *     project's code
 * @param obstacle why Java Flight Recorder made no recording; null if it made one
 */
public record HotLines(List<Line> lines, Duration sampled, @Nullable String obstacle)
    implements Observation {
  /** The name of the Java Flight Recorder file in the run's folder. */
  public static final String RECORDING = "profile.jfr";

  /**
   * One line of code.
   *
   * @param place such as {@code GeoTable.country(GeoTable.java:21)}
   * @param time includes the time in the libraries that the line calls
   * @param library the method outside the project that took most of this time; null if there is
   *     none
   */
  public record Line(String place, Duration time, @Nullable String library)
      implements Serializable {}
}

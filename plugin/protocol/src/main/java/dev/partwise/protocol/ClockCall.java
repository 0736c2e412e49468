package dev.partwise.protocol;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which code asks the JDK for the time of day. */
public enum ClockCall {
  MILLIS("java/lang/System\\.currentTimeMillis\\(\\).*"),
  DATE("java/util/Date\\.<init>\\(\\)V"),
  CALENDAR(
      "java/util/(Gregorian)?Calendar\\.(getInstance|<init>)\\((Ljava/util/(TimeZone|Locale);)*\\).*"),
  NOW("java/time/[\\w/]+\\.now\\(\\).*"),
  NOW_IN_A_ZONE("java/time/[\\w/]+\\.now\\(Ljava/time/ZoneId;\\).*"),
  CLOCK("java/time/Clock\\.(system\\w*|tick(Millis|Seconds|Minutes))\\(.*"),
  SOURCE("java/time/InstantSource\\.system\\(.*");

  private final Pattern signature;

  ClockCall(String signature) {
    this.signature = Pattern.compile(signature);
  }

  /**
   * Returns the kind of clock call that a method is, if any. The owner, name and descriptor are
   * written as in a class file.
   */
  public static Optional<ClockCall> of(String owner, String name, String descriptor) {
    return Stream.of(values())
        .filter(
            call ->
                owner.startsWith("java/")
                    && call.signature.matcher(owner + "." + name + descriptor).matches())
        .findFirst();
  }
}

package dev.partwise.worker.profile;

import dev.partwise.worker.hook.jdk.JdkAgent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import jdk.jfr.Recording;

/**
 * A recording of Java Flight Recorder. It has no events with system properties, environment
 * variables or arguments, since those may contain secrets.
 */
final class FlightRecording {
  static final String RUNNING = "jdk.ExecutionSample";
  static final String IN_NATIVE_CODE = "jdk.NativeMethodSample";
  static final Set<String> WAITING =
      Set.of("jdk.ThreadSleep", "jdk.ThreadPark", "jdk.JavaMonitorWait", "jdk.JavaMonitorEnter");
  static final Duration PERIOD = Duration.ofMillis(10);

  private final Path file;
  private final Recording recording;

  /** Starts recording. */
  FlightRecording(Path file) throws IOException {
    this.file = file;
    Files.createDirectories(file.getParent());
    recording = new Recording();
    recording.enable(RUNNING).withPeriod(PERIOD);
    recording.enable(IN_NATIVE_CODE).withPeriod(PERIOD);
    for (String event : WAITING) {
      recording.enable(event).withThreshold(Duration.ofMillis(1)).withStackTrace();
    }
    // The profile does not read these two. They are for people who open the recording.
    recording.enable("jdk.GarbageCollection");
    recording.enable("jdk.ObjectAllocationSample").with("throttle", "50/s").withStackTrace();
    recording.start();
    // Flight Recorder rewrites the JDK's file and socket classes as it starts, which removes the
    // guard's hooks from them.
    JdkAgent.weaveAgain();
  }

  /** Stops recording, and returns the file. */
  Path stop() throws IOException {
    try (recording) {
      recording.stop();
      recording.dump(file);
    }
    return file;
  }
}

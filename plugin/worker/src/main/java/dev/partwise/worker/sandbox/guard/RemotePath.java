package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Permissions;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Pattern;

/**
 * Detects a driver that uses a remote file system in a way that cannot be redirected to a local
 * folder. This is not reported when the job runs on a real cluster.
 */
@Detects(id = Permissions.REMOTE_PATH, rank = 10, localOnly = false, shown = Detects.Shown.FIRST)
public final class RemotePath {
  private static final Pattern DRIVE = Pattern.compile("/?[A-Za-z]:[/\\\\]");
  private static final String FIX =
      "Take paths from the arguments, as in new Path(args[0]) and new Path(args[1])";

  private RemotePath() {}

  static boolean isAllowed() {
    return RunContext.current().request().permissions().remotePaths();
  }

  /** Refuses any file system except the local one, unless the job allows remote paths. */
  static void check(URI uri) throws IOException {
    if (Locations.isLocal(uri)) {
      return;
    }
    String location = Locations.show(uri);
    if (!isAllowed()) {
      RunContext.report(at(location));
      throw new IOException("Local mode does not go to " + location);
    }
    RunContext.report(new Observation.WroteOutside("used " + location));
  }

  /** Returns the error that says that the driver tried to use this remote location. */
  public static ObservedFault at(String location) {
    boolean isDrive = DRIVE.matcher(location).lookingAt();
    Finding finding =
        Finding.failure(
            Permissions.REMOTE_PATH,
            "The driver named "
                + location
                + (isDrive
                    ? ", a Windows drive that this system does not have."
                    : ", which is not on the local file system. It was refused, and nothing was contacted."),
            Detail.at(Stacks.callingUserFrame()),
            FIX
                + (isDrive
                    ? "."
                    : ", get the file system with path.getFileSystem(conf), and leave fs.defaultFS unset."));
    return new ObservedFault(finding, location).causing(Symptom.mentioning(location));
  }
}

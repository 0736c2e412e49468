package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.hook.RunContext;
import java.net.URI;

/** What serves the paths that a driver gives without a scheme. */
public enum DefaultFileSystem {
  LOCAL("file:///"),
  /** The local disk under another name, which tells its paths from those that say {@code file:}. */
  SHARED("shared://" + HdfsPaths.HOST + ":8020"),
  /** A place apart from the local disk, with HDFS's rules. */
  HDFS(HdfsPaths.ADDRESS);

  private final String address;

  DefaultFileSystem(String address) {
    this.address = address;
  }

  public static DefaultFileSystem of(RunRequest request) {
    // Such a job connects to whatever it is given.
    if (request.permissions().remotePaths()) {
      return LOCAL;
    }
    if (request.conditions().has(Condition.HDFS)) {
      return HDFS;
    }
    return request.conditions().has(Condition.CONTAINER) ? SHARED : LOCAL;
  }

  public static DefaultFileSystem current() {
    return RunContext.hasStarted() ? of(RunContext.current().request()) : LOCAL;
  }

  public String address() {
    return address;
  }

  public boolean isAt(URI uri) {
    return this == LOCAL
        ? Locations.isLocal(uri)
        : HdfsPaths.HOST.equals(uri.getHost()) && address.startsWith(uri.getScheme() + ":");
  }
}

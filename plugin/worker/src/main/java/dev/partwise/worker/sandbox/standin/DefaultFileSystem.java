package dev.partwise.worker.sandbox.standin;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.HdfsPaths;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.hook.RunContext;
import java.net.URI;

/** The file system that a run uses for paths without a scheme, as set by {@code fs.defaultFS}. */
public enum DefaultFileSystem {
  LOCAL("file:///"),
  /**
   * The local disk under another scheme, so that paths on the default file system can be told apart
   * from explicit {@code file:} paths.
   */
  SHARED("shared://" + HdfsPaths.HOST + ":8020"),
  /** A simulated HDFS, whose files are separate from the local disk's and follow HDFS's rules. */
  HDFS(HdfsPaths.ADDRESS);

  private final String address;

  DefaultFileSystem(String address) {
    this.address = address;
  }

  public static DefaultFileSystem of(RunRequest request) {
    // Do not simulate a file system for a job that may use remote paths. Such a job would
    // try to open a real connection to the simulated address.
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

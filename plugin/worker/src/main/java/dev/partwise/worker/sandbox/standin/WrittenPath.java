package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A path as the driver wrote it, with a normalized form that is used to look up where it is
 * redirected.
 *
 * @param key the normalized form, as a local path. {@code hdfs://namenode/out} and {@code /out}
 *     have the same key, because drivers use both for the same folder.
 * @param shown the path as it appears in messages
 * @param foreign whether the path is on another file system or on a Windows drive
 */
record WrittenPath(Path key, String shown, boolean foreign) {

  /** Converts a Hadoop path. A relative path is resolved against the working folder. */
  static WrittenPath of(org.apache.hadoop.fs.Path path) {
    URI uri = path.toUri();
    String scheme = requireNonNullElse(uri.getScheme(), "file").toLowerCase(Locale.ROOT);
    String text =
        scheme.length() == 1 ? "/" + uri.getScheme() + ":" + uri.getPath() : uri.getPath();
    if (DrivePaths.startsWithDrive(text)) {
      String drive = text.replaceFirst("^/", "");
      return new WrittenPath(
          below(drive.substring(0, 1).toLowerCase(Locale.ROOT) + "-drive", drive.substring(2)),
          drive,
          true);
    }
    if (scheme.equals("hdfs") && HdfsPlaces.has(uri)) {
      return HdfsPlaces.locate(uri);
    }
    Path key = WorkingFolder.PATH.resolve(new File(text).toPath()).normalize();
    if (scheme.equals("file") || DefaultFileSystem.SHARED.isAt(uri)) {
      return new WrittenPath(key, WorkingFolder.show(key), false);
    }
    String authority = requireNonNullElse(uri.getAuthority(), "").replaceFirst(".*@", "");
    if (key.startsWith(WorkingFolder.PATH)) {
      return new WrittenPath(key, WorkingFolder.show(key), true);
    }
    String shown = scheme + "://" + authority + text;
    // For file systems other than HDFS, include the host in the path's look-up key, because
    // two buckets may contain the same path.
    return new WrittenPath(
        scheme.endsWith("hdfs")
            ? key
            : below(scheme + "-" + authority.replaceAll("[^\\w.-]", "_"), text),
        shown,
        true);
  }

  String name() {
    return String.valueOf(key.getFileName());
  }

  private static Path below(String top, String path) {
    Path root = WorkingFolder.PATH.getRoot();
    return root.resolve(top).resolve(root.relativize(root.resolve(path).normalize()));
  }
}

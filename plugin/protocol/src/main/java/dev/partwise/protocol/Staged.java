package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.files.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.UUID;

/** Chooses where local files are uploaded, within a job's working folder on a cluster. */
public final class Staged {

  private Staged() {}

  /**
   * Returns the path on the cluster to which an absolute local path or glob is uploaded. The driver
   * receives this path instead of the local one.
   */
  public static String location(String local) {
    Path root = Locations.root(local);
    String glob = local.substring(root.toString().length()).replace(File.separatorChar, '/');
    return name(root) + glob;
  }

  /**
   * Returns the path to which a file or folder is uploaded. The file name is kept, because Hadoop
   * chooses a codec by its extension.
   */
  public static String name(Path local) {
    String name = String.valueOf(local.getFileName());
    return "copy-" + UUID.nameUUIDFromBytes(local.toString().getBytes(UTF_8)) + "/" + name;
  }
}

package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.files.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.UUID;

/** Names the copies that files of this machine have in a job's working folder on a cluster. */
public final class Staged {

  private Staged() {}

  /** Returns what a driver is given in place of an absolute path or glob. */
  public static String location(String local) {
    Path root = Locations.root(local);
    String glob = local.substring(root.toString().length()).replace(File.separatorChar, '/');
    return name(root) + glob;
  }

  /** Returns where a file or folder is copied to. It keeps its name, which may choose a codec. */
  public static String name(Path local) {
    String name = String.valueOf(local.getFileName());
    return "copy-" + UUID.nameUUIDFromBytes(local.toString().getBytes(UTF_8)) + "/" + name;
  }
}

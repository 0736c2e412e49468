package dev.partwise.protocol;

import java.io.Serializable;
import java.util.Set;

/**
 * The guards that a job's {@code <allow>} has switched off.
 *
 * @param remotePaths whether the job may connect to other file systems, in place of their stand-ins
 * @param foreignChanges whether it may delete or change files that it did not make
 */
public record Permissions(boolean remotePaths, boolean foreignChanges) implements Serializable {
  public static final String REMOTE_PATH = "remote-path";
  public static final String FOREIGN_DELETE = "foreign-delete";

  /** Returns what follows from the ids that a job allows. */
  public static Permissions of(Set<String> allowed) {
    return new Permissions(allowed.contains(REMOTE_PATH), allowed.contains(FOREIGN_DELETE));
  }
}

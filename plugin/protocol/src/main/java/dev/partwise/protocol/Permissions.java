package dev.partwise.protocol;

import java.io.Serializable;
import java.util.Set;

/**
 * The safety checks that the POM has switched off for a job with {@code <allow>}.
 *
 * @param remotePaths whether the job may connect to remote file systems. Otherwise its remote paths
 *     are redirected to local folders.
 * @param foreignChanges whether the job may delete or change files that it did not create
 */
public record Permissions(boolean remotePaths, boolean foreignChanges) implements Serializable {
  public static final String REMOTE_PATH = "remote-path";
  public static final String FOREIGN_DELETE = "foreign-delete";

  /** Returns the permissions that the ids in a job's {@code <allow>} grant. */
  public static Permissions of(Set<String> allowed) {
    return new Permissions(allowed.contains(REMOTE_PATH), allowed.contains(FOREIGN_DELETE));
  }
}

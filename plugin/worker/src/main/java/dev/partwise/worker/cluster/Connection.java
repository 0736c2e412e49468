package dev.partwise.worker.cluster;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * The cluster, as the user whom the driver has logged in. It is made only when the driver first
 * turns to the cluster, since it may log in from a keytab or name its user before that.
 */
record Connection(UserGroupInformation user, Staging staging) {

  /** Runs the plugin's own work on the cluster. Since JDK 24 no thread inherits a login. */
  <T> T asUser(PrivilegedExceptionAction<T> work) throws IOException {
    try {
      return user.doAs(work);
    } catch (InterruptedException e) {
      throw new InterruptedIOException(e.toString());
    }
  }
}

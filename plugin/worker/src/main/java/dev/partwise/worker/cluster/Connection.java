package dev.partwise.worker.cluster;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.PrivilegedExceptionAction;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * The connection to the cluster, as the user that the driver is logged in as. It is created only
 * when the driver first uses the cluster, because the driver may log in from a keytab or set its
 * user name before that.
 */
record Connection(UserGroupInformation user, Staging staging) {

  /**
   * Runs an action as the driver's user. This is needed because, since JDK 24, new threads do not
   * inherit the login.
   */
  <T> T asUser(PrivilegedExceptionAction<T> work) throws IOException {
    try {
      return user.doAs(work);
    } catch (InterruptedException e) {
      throw new InterruptedIOException(e.toString());
    }
  }
}

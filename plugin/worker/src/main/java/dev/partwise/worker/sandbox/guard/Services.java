package dev.partwise.worker.sandbox.guard;

import dev.partwise.protocol.Observation;
import dev.partwise.worker.hook.ObservationLog;
import dev.partwise.worker.hook.jdk.JdkAgent;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.CodeSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Detects that a run writes to a database or opens a network connection. Running such a driver
 * again could repeat its side effects.
 */
public final class Services implements JdkCalls.Listener {
  private static final Pattern COMMENTS_AND_TEXTS =
      Pattern.compile("(?s)/\\*.*?\\*/|--[^\n]*|'[^']*'");

  private static final Pattern MAY_ONLY_READ =
      Pattern.compile(
          "(?i)[\\s(]*(select|with|values|table|show|describe|desc|explain|set|use|pragma|begin|start|commit|rollback|savepoint|release)\\b");

  private static final Pattern WRITES_AFTER_ALL =
      Pattern.compile(
          "(?i)\\b(into|delete|nextval|setval|next\\s+value\\s+for|(?<!for )update)\\b|;\\s*\\S");

  private final Set<CodeSource> jdbcDrivers = ConcurrentHashMap.newKeySet();
  private final ObservationLog observations;
  private volatile boolean wroteToADatabase;

  public Services(ObservationLog observations) {
    this.observations = observations;
  }

  /** Whether the current file or network call comes from a logging library or a JDBC driver. */
  public boolean isCalling() {
    return callers().isService();
  }

  Callers callers() {
    return Callers.of(jdbcDrivers);
  }

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    if (method == JdkMethod.REGISTER_JDBC_DRIVER && arguments[0] != null) {
      Optional.ofNullable(arguments[0].getClass().getProtectionDomain().getCodeSource())
          .ifPresent(jdbcDrivers::add);
      JdkAgent.followSql();
    } else if ((method == JdkMethod.SQL_PREPARE
            || method == JdkMethod.SQL_SEND
            || method == JdkMethod.SQL_ADD_BATCH)
        && !wroteToADatabase
        && arguments.length > 1
        && arguments[1] instanceof String sql
        && writes(sql)) {
      noteDatabase(arguments[0]);
    } else if (method == JdkMethod.CONNECT) {
      noteContact(
          "connected to " + ((InetAddress) arguments[2]).getHostAddress() + ":" + arguments[3]);
    } else if (method == JdkMethod.CONNECT_LOCALLY) {
      noteContact("connected to the socket " + arguments[1]);
    } else if (method == JdkMethod.SEND_DATAGRAM) {
      InetSocketAddress target = (InetSocketAddress) arguments[3];
      noteContact("sent a datagram to " + target.getHostString() + ":" + target.getPort());
    }
  }

  /**
   * Records a network connection as a side effect of the run, because data may have been sent over
   * it. Connections of logging libraries and JDBC drivers are ignored.
   */
  private void noteContact(String what) {
    if (!isCalling()) {
      observations.add(new Observation.WroteOutside(what));
    }
  }

  /** Whether an SQL statement may change the database. */
  public static boolean writes(String sql) {
    String code = COMMENTS_AND_TEXTS.matcher(sql).replaceAll(" ");
    return !code.isBlank()
        && (!MAY_ONLY_READ.matcher(code).lookingAt() || WRITES_AFTER_ALL.matcher(code).find());
  }

  private void noteDatabase(Object receiver) {
    if (!(receiver instanceof Connection || receiver instanceof Statement)) {
      return;
    }
    String url = "";
    try {
      Connection connection =
          receiver instanceof Statement statement
              ? statement.getConnection()
              : (Connection) receiver;
      url = String.valueOf(connection.getMetaData().getURL());
    } catch (SQLException | RuntimeException e) {
      // The URL is unknown, so assume that the database is not an in-memory one.
    }
    if (!url.matches("(?s)jdbc:\\w+:(mem(ory)?:.*|:memory:.*)|jdbc:(sqlite|duckdb):")) {
      wroteToADatabase = true;
      // Report only the URL's prefix, because the rest may contain a password.
      String kind =
          url.matches("(?s)jdbc:\\w+:.*")
              ? url.substring(0, url.indexOf(':', "jdbc:".length()))
              : "JDBC";
      observations.add(new Observation.WroteOutside("wrote to a database through " + kind));
    }
  }
}

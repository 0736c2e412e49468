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

/** Notes a run that writes to a database, or connects to anything else. */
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

  /** Whether the calling thread writes a log or works for a JDBC driver. */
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

  /** What was sent is not known, so it may have changed something. */
  private void noteContact(String what) {
    if (!isCalling()) {
      observations.add(new Observation.WroteOutside(what));
    }
  }

  /** Whether a statement may change something. */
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
      // Then it is not known to end with the JVM.
    }
    if (!url.matches("(?s)jdbc:\\w+:(mem(ory)?:.*|:memory:.*)|jdbc:(sqlite|duckdb):")) {
      wroteToADatabase = true;
      // The rest of the address may hold a password.
      String kind =
          url.matches("(?s)jdbc:\\w+:.*")
              ? url.substring(0, url.indexOf(':', "jdbc:".length()))
              : "JDBC";
      observations.add(new Observation.WroteOutside("wrote to a database through " + kind));
    }
  }
}

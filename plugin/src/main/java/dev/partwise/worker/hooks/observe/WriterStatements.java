package dev.partwise.worker.hooks.observe;

import static java.util.Objects.requireNonNull;

import dev.partwise.model.Observation;
import dev.partwise.weave.Redirect;
import dev.partwise.worker.hooks.RunContext;
import dev.partwise.worker.hooks.stream.TaskStream;
import dev.partwise.worker.jdk.JdkCalls;
import dev.partwise.worker.jdk.JdkMethod;
import dev.partwise.worker.log.JobLog;
import dev.partwise.worker.log.Stacks;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows the JDBC statements that a task's {@code RecordWriter} sends. It hands their text and
 * values to {@link UnfiledRecords}, and notes one that fails, since many a writer only prints the
 * exception.
 */
public final class WriterStatements implements JdkCalls.Listener {
  /** A writer that may be run twice skips the rows that are there already. */
  private static final Set<String> DUPLICATE_KEY = Set.of("23505", "23000");

  private final Map<Object, Sent> prepared = Collections.synchronizedMap(new WeakHashMap<>());

  @SuppressWarnings("ThreadLocalUsage") // Each run has a listener of its own.
  private final ThreadLocal<Deque<Call>> calls = ThreadLocal.withInitial(ArrayDeque::new);

  /** The failures that nothing has made up for yet. */
  private final List<Failure> failures = new ArrayList<>();

  private record Call(JdkMethod method, List<@Nullable Object> arguments) {
    boolean isJdbc() {
      return !arguments.isEmpty()
          && (arguments.get(0) instanceof Statement || arguments.get(0) instanceof Connection);
    }
  }

  /** A statement's text, with the values that are bound to it by their positions. */
  private record Sent(String sql, SortedMap<Integer, @Nullable Object> values) {
    Sent(String sql) {
      this(sql, new TreeMap<>());
    }

    Sent copy() {
      return new Sent(sql, new TreeMap<>(values));
    }
  }

  private record Failure(TaskObserver task, long record, Sent statement, Throwable thrown) {}

  @Override
  public void called(JdkMethod method, Object[] arguments) {
    switch (method) {
      case SQL_PREPARE, SQL_BIND, SQL_BIND_NULL, SQL_SEND, SQL_FLUSH ->
          calls.get().push(new Call(method, Arrays.asList(arguments)));
      case SQL_RETURNED, SQL_THREW -> {
        Call call = calls.get().poll();
        // A pool calls the driver's statement, and the driver calls its own methods.
        if (call != null && call.isJdbc() && calls.get().stream().noneMatch(Call::isJdbc)) {
          if (method == JdkMethod.SQL_RETURNED) {
            returned(call, arguments[0]);
          } else {
            threw(call, (Throwable) arguments[0]);
          }
        }
      }
      default -> {}
    }
  }

  /** Up to Hadoop 3.3, {@code DBOutputFormat} only prints what a record's {@code write} throws. */
  @Redirect(in = "mapreduce.lib.db.DBOutputFormat$DBRecordWriter", optional = true)
  public static void printStackTrace(SQLException thrown) {
    RunContext.current()
        .observations()
        .add(new Observation.FailedStatement("", Stacks.describe(thrown)));
    JobLog.stackTrace("DBOutputFormat has dropped a record", thrown);
  }

  /** Returns the statements that failed, and that their writer neither repeated nor replaced. */
  public synchronized List<Observation> failures() {
    return failures.stream()
        .limit(1)
        .<Observation>map(
            failure ->
                new Observation.FailedStatement(
                    failure.statement().sql(), Stacks.describe(failure.thrown())))
        .toList();
  }

  private void returned(Call call, @Nullable Object result) {
    List<@Nullable Object> arguments = call.arguments();
    Sent statement = statementOf(call);
    switch (call.method()) {
      case SQL_PREPARE -> prepared.put(result, statement);
      case SQL_BIND -> statement.values().put((Integer) arguments.get(1), arguments.get(2));
      case SQL_BIND_NULL -> statement.values().put((Integer) arguments.get(1), null);
      case SQL_SEND -> sent(statement);
      default -> {}
    }
  }

  private synchronized void sent(Sent statement) {
    UnfiledRecords records = TaskStream.listener(UnfiledRecords.class);
    if (records != null && isInTheWriter()) {
      records.sent(statement.sql(), new ArrayList<>(statement.values().values()));
      // The writer has tried again, or updates a row that it could not insert.
      failures.removeIf(
          failure ->
              failure.task().equals(TaskObserver.current())
                  && failure.record() == records.count()
                  && (!failure.statement().sql().equals(statement.sql())
                      || failure.statement().equals(statement)));
    }
  }

  private synchronized void threw(Call call, Throwable thrown) {
    UnfiledRecords records = TaskStream.listener(UnfiledRecords.class);
    if (records != null
        && thrown instanceof SQLException failed
        && !DUPLICATE_KEY.contains(String.valueOf(failed.getSQLState()))
        && failures.size() < Observation.LIMIT
        && isInTheWriter()) {
      failures.add(
          new Failure(
              requireNonNull(TaskObserver.current()),
              records.count(),
              statementOf(call).copy(),
              thrown));
    }
  }

  private Sent statementOf(Call call) {
    List<@Nullable Object> arguments = call.arguments();
    return arguments.size() > 1 && arguments.get(1) instanceof String sql
        ? new Sent(sql)
        : prepared.getOrDefault(arguments.get(0), new Sent(""));
  }

  /** A writer's constructor may well try to create a table that exists, so it does not count. */
  private static boolean isInTheWriter() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame ->
                        TaskObserver.callsTheWriter(frame.getClassName())
                            && !frame.getMethodName().equals("<init>")));
  }
}

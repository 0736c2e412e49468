package dev.partwise.worker.finding.job;

import static java.util.Objects.requireNonNull;

import dev.partwise.protocol.Observation;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.jdk.JdkCalls;
import dev.partwise.worker.hook.jdk.JdkMethod;
import dev.partwise.worker.hook.stream.TaskStream;
import dev.partwise.worker.sandbox.guard.Services;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Observes the JDBC statements that a task's {@code RecordWriter} executes, and passes their SQL
 * and values to {@link UnfiledRecords}. It also records statements that fail, because many writers
 * only print the exception.
 */
@Hooks(Layer.OBSERVER)
public final class WriterStatements implements JdkCalls.Listener {
  /**
   * Matches duplicate-key errors. They are not faults: a writer that is safe to run twice skips the
   * rows that already exist.
   */
  private static final Pattern DUPLICATE_KEY =
      Pattern.compile("^(23505|23000)|UNIQUE constraint failed");

  private final Map<Object, Sent> prepared = Collections.synchronizedMap(new WeakHashMap<>());

  @SuppressWarnings(
      "ThreadLocalUsage") // This ThreadLocal is not static, because each run of a driver has its
  // own instance of
  // this class.
  private final ThreadLocal<Deque<Call>> calls = ThreadLocal.withInitial(ArrayDeque::new);

  /**
   * The failed statements that the writer has not yet retried or replaced with another statement.
   */
  private final List<Failure> failures = new ArrayList<>();

  /**
   * The JDBC batches that failed on a duplicate key. The other rows of such a batch are lost unless
   * the record writer commits the transaction.
   */
  private final List<Failure> uncommitted = new ArrayList<>();

  /** The SQL of each statement whose batch has not been executed yet. */
  private final IdentityHashMap<Object, String> unsent = new IdentityHashMap<>();

  private record Call(JdkMethod method, List<@Nullable Object> arguments) {
    boolean isJdbc() {
      return !arguments.isEmpty()
          && (arguments.get(0) instanceof Statement || arguments.get(0) instanceof Connection);
    }
  }

  /** A statement's SQL and its bound values, by parameter index. */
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
      case SQL_PREPARE,
          SQL_BIND,
          SQL_BIND_NULL,
          SQL_SEND,
          SQL_ADD_BATCH,
          SQL_FLUSH,
          SQL_COMMIT,
          SQL_ROLLBACK ->
          calls.get().push(new Call(method, Arrays.asList(arguments)));
      case SQL_RETURNED, SQL_THREW -> {
        Call call = calls.get().poll();
        // Count only the outermost JDBC call. A connection pool calls the JDBC driver's statement,
        // and the JDBC driver calls its own methods.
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

  /**
   * Records the exception that a record's {@code write} method has thrown. Up to Hadoop 3.3, {@code
   * DBOutputFormat} only prints it.
   */
  @Redirect(in = "mapreduce.lib.db.DBOutputFormat$DBRecordWriter", optional = true)
  public static void printStackTrace(SQLException thrown) {
    RunContext.report(new Observation.FailedStatement("", Stacks.describe(thrown)));
    JobLog.stackTrace("DBOutputFormat has dropped a record", thrown);
  }

  /**
   * Returns the first SQL statement whose rows were lost. Rows are lost if a statement fails and
   * the writer does not retry or replace it. They are also lost if the writer never executes their
   * batch.
   */
  public synchronized List<Observation> failures() {
    Stream<Observation> failed =
        Stream.concat(failures.stream(), uncommitted.stream())
            .map(
                failure ->
                    new Observation.FailedStatement(
                        failure.statement().sql(), Stacks.describe(failure.thrown())));
    return Stream.concat(
            failed, unsent.values().stream().sorted().map(Observation.UnsentBatch::new))
        .limit(1)
        .toList();
  }

  private void returned(Call call, @Nullable Object result) {
    List<@Nullable Object> arguments = call.arguments();
    Sent statement = statementOf(call);
    switch (call.method()) {
      case SQL_PREPARE -> prepared.put(result, statement);
      case SQL_BIND -> statement.values().put((Integer) arguments.get(1), arguments.get(2));
      case SQL_BIND_NULL -> statement.values().put((Integer) arguments.get(1), null);
      case SQL_SEND, SQL_ADD_BATCH -> sent(call, statement);
      case SQL_FLUSH -> flushed(call);
      case SQL_COMMIT, SQL_ROLLBACK -> transactionEnded(call.method() == JdkMethod.SQL_COMMIT);
      default -> {}
    }
  }

  private synchronized void flushed(Call call) {
    unsent.remove(call.arguments().get(0));
  }

  private synchronized void transactionEnded(boolean committed) {
    List<Failure> own =
        uncommitted.stream()
            .filter(failure -> failure.task().equals(TaskObserver.current()))
            .toList();
    uncommitted.removeAll(own);
    failures.addAll(committed ? List.of() : own);
  }

  private synchronized void sent(Call call, Sent statement) {
    UnfiledRecords records = TaskStream.listener(UnfiledRecords.class);
    if (records != null && isInTheWriter()) {
      records.sent(statement.sql(), new ArrayList<>(statement.values().values()));
      if (call.method() == JdkMethod.SQL_ADD_BATCH) {
        unsent.put(call.arguments().get(0), statement.sql());
      }
      madeUpFor(statement, records);
    }
  }

  /**
   * Called for each SQL statement that the record writer executes. If the statement retries or
   * replaces a failed statement for the same record, that failure is forgotten. An example is an
   * update after a failed insert.
   */
  private void madeUpFor(Sent statement, UnfiledRecords records) {
    if (Services.writes(statement.sql())) {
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
    boolean isBatch = call.method() == JdkMethod.SQL_FLUSH;
    if (isBatch) {
      flushed(call);
    }
    if (records == null
        || !(thrown instanceof SQLException failed)
        || failures.size() + uncommitted.size() >= Observation.LIMIT
        || !isInTheWriter()) {
      return;
    }
    Failure failure =
        new Failure(
            requireNonNull(TaskObserver.current()),
            records.count(),
            statementOf(call).copy(),
            thrown);
    if (!DUPLICATE_KEY.matcher(failed.getSQLState() + " " + failed.getMessage()).find()) {
      failures.add(failure);
    } else if (!isBatch) {
      madeUpFor(failure.statement(), records);
    } else if (isInATransaction(call)) {
      uncommitted.add(failure);
    }
  }

  private static boolean isInATransaction(Call call) {
    try {
      return call.arguments().get(0) instanceof Statement statement
          && !statement.getConnection().getAutoCommit();
    } catch (SQLException e) {
      // The connection is unusable, so the writer cannot commit and the batch's rows are lost.
      return true;
    }
  }

  private Sent statementOf(Call call) {
    List<@Nullable Object> arguments = call.arguments();
    return arguments.size() > 1 && arguments.get(1) instanceof String sql
        ? new Sent(sql)
        : prepared.getOrDefault(arguments.get(0), new Sent(""));
  }

  /**
   * Whether the call comes from a task's record writer. The writer's constructor does not count,
   * because it may harmlessly try to create a table that already exists.
   */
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

package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Records in a memory-mapped file which task is running, and which key a reducer has reached.
 * Maven's JVM can still read the file after the worker JVM has died from lack of memory.
 */
public final class TaskState {
  private static final int KEYS = 0;
  private static final int VALUES = 8;
  private static final int MAPPERS = 16;
  private static final int TEXT_BYTES = 1024;
  private static final int JOB = TEXT_BYTES;
  private static final int CLASS = 2 * TEXT_BYTES;
  private static final int KEY = 3 * TEXT_BYTES;
  private static final int BYTES = 4 * TEXT_BYTES;

  private final ByteBuffer state;

  public TaskState(WorkerFolder folder) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            fileIn(folder),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      state = file.map(FileChannel.MapMode.READ_WRITE, 0, BYTES);
    }
  }

  /**
   * Reads the state file that the job's JVM left in its folder when it died, and returns which task
   * was running then, if any.
   */
  public static List<Clue> explain(WorkerFolder folder) throws IOException {
    ByteBuffer state =
        ByteBuffer.wrap(
            Files.exists(fileIn(folder)) ? Files.readAllBytes(fileIn(folder)) : new byte[BYTES]);
    if (state.getLong(KEYS) == 0) {
      return state.getLong(MAPPERS) == 0
          ? List.of()
          : List.of(new Clue.DiedIn(textAt(JOB, state), textAt(CLASS, state), ""));
    }
    String key = state.getInt(KEY) < 0 ? "" : ", " + textAt(KEY, state) + ",";
    String place =
        " at key number %s%s after reading %s of that key"
            .formatted(
                Words.number(state.getLong(KEYS)),
                key,
                Words.count(state.getLong(VALUES), "value"));
    return List.of(new Clue.DiedIn(textAt(JOB, state), textAt(CLASS, state), place));
  }

  /** Records the job's name and the class name of the mapper or reducer that is starting. */
  public void begin(String job, String type) {
    put(JOB, job);
    put(CLASS, type);
  }

  public synchronized void mapperBegins(String job, String type) {
    begin(job, type);
    state.putLong(MAPPERS, state.getLong(MAPPERS) + 1);
  }

  public synchronized void mapperEnded() {
    state.putLong(MAPPERS, state.getLong(MAPPERS) - 1);
  }

  /**
   * Records that the reducer has moved to its next key, whose text is not known yet.
   *
   * @param keys how many keys the reducer has received, including this one
   */
  public void nextKey(long keys) {
    state.putLong(KEYS, keys).putInt(KEY, -1);
  }

  public void key(String text) {
    put(KEY, text);
  }

  public void values(long read) {
    state.putLong(VALUES, read);
  }

  public void end() {
    state.putLong(KEYS, 0);
  }

  private void put(int at, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    int length = Math.min(bytes.length, TEXT_BYTES - Integer.BYTES);
    state.putInt(at, length).put(at + Integer.BYTES, bytes, 0, length);
  }

  private static String textAt(int at, ByteBuffer state) {
    return UTF_8.decode(state.slice(at + Integer.BYTES, state.getInt(at))).toString();
  }

  private static Path fileIn(WorkerFolder folder) {
    return folder.path().resolve("task");
  }
}

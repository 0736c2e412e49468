package dev.partwise.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.model.Clue;
import dev.partwise.wording.Words;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * Where a reducer is, in a mapped file. That outlasts a JVM which ends at once for lack of memory.
 */
public final class ReducerState {
  private static final int KEYS = 0;
  private static final int VALUES = 8;
  private static final int REDUCER = 16;
  private static final int KEY = 1024;
  private static final int BYTES = 2048;

  private final ByteBuffer state;

  public ReducerState(WorkerFolder folder) throws IOException {
    try (FileChannel file =
        FileChannel.open(
            fileIn(folder),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE)) {
      state = file.map(FileChannel.MapMode.READ_WRITE, 0, BYTES);
    }
  }

  /** Takes the folder of a worker that has died. */
  public static List<Clue> explain(WorkerFolder folder) throws IOException {
    ByteBuffer state =
        ByteBuffer.wrap(
            Files.exists(fileIn(folder)) ? Files.readAllBytes(fileIn(folder)) : new byte[BYTES]);
    if (state.getLong(KEYS) == 0) {
      return List.of();
    }
    String key = state.getInt(KEY) < 0 ? "" : ", " + textAt(KEY, state) + ",";
    return List.of(
        new Clue.Explanation(
            "OutOfMemoryError: (Java heap|GC overhead|Requested array)",
            "%s ran out of memory at its key number %s%s when it had read %s of that key. Use each value as it comes and keep none, or give the JVM more, as in -DargLine=-Xmx4g."
                .formatted(
                    textAt(REDUCER, state),
                    Words.number(state.getLong(KEYS)),
                    key,
                    Words.count(state.getLong(VALUES), "value"))));
  }

  public void begin(String reducer) {
    put(REDUCER, reducer);
  }

  /** Takes how many keys it has had with this one, whose text is not known yet. */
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
    int length = Math.min(bytes.length, KEY - REDUCER - Integer.BYTES);
    state.putInt(at, length).put(at + Integer.BYTES, bytes, 0, length);
  }

  private static String textAt(int at, ByteBuffer state) {
    return UTF_8.decode(state.slice(at + Integer.BYTES, state.getInt(at))).toString();
  }

  private static Path fileIn(WorkerFolder folder) {
    return folder.path().resolve("reducer");
  }
}

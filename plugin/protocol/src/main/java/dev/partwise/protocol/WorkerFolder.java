package dev.partwise.protocol;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/**
 * A worker's private temporary folder. Messages cross it as files, since the standard streams
 * belong to the user's code.
 */
public record WorkerFolder(Path path) {
  private static final String MESSAGE_TYPES =
      WorkerFolder.class.getPackageName() + ".*;java.base/*;!*";

  /** What Maven writes to a worker's standard input when a request is waiting. */
  public static final int REQUEST = '\n';

  /**
   * The same for a job that shares the JVM, which the worker can get ready while it reads the
   * request.
   */
  public static final int SHARING_REQUEST = '+';

  /** What it writes before it closes that stream, if it will remove this folder itself. */
  public static final int GOODBYE = '.';

  /** Returns a name that no other worker on this machine has. */
  public String name() {
    return path.getFileName().toString();
  }

  /** Returns the folder of the job's site file, which is on the worker's class path. */
  public Path site() {
    return path.resolve("site");
  }

  /** Returns the worker's {@code java.io.tmpdir}, which is emptied after each job. */
  public Path temp() {
    return path.resolve("tmp");
  }

  /** Returns the {@code hadoop.tmp.dir} of a local job. */
  public Path hadoopTemp() {
    return temp().resolve("hadoop");
  }

  /** Returns where a worker that has lost Maven moves the folder, before it deletes it. */
  public Path abandoned() {
    return Path.of(path + "-abandoned");
  }

  /** Leaves a message, which appears whole or not at all, in place of the last one of its type. */
  public void put(Serializable message) throws IOException {
    Path draft =
        Files.write(path.resolve(message.getClass().getSimpleName() + ".draft"), encode(message));
    Files.move(draft, file(message.getClass()), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Removes and returns the message of this type, if one is waiting. */
  public <T extends Serializable> Optional<T> take(Class<T> type) throws IOException {
    Path file = file(type);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    byte[] message = Files.readAllBytes(file);
    Files.delete(file);
    return Optional.of(type.cast(decode(message)));
  }

  private static byte[] encode(Serializable message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(message);
    }
    return bytes.toByteArray();
  }

  private static Object decode(byte[] message) throws IOException {
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(message))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(MESSAGE_TYPES));
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException("The worker and the plugin are of different versions", e);
    }
  }

  private Path file(Class<?> type) {
    return path.resolve(type.getSimpleName());
  }
}

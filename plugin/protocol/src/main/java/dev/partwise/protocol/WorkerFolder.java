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
 * The temporary folder of a worker, the forked JVM that runs jobs. Maven and the worker exchange
 * messages as files in this folder. They cannot use standard output for that, because the user's
 * code may write to it.
 */
public record WorkerFolder(Path path) {
  private static final String MESSAGE_TYPES =
      WorkerFolder.class.getPackageName() + ".*;java.base/*;!*";

  /** The byte that Maven writes to a worker's standard input when a request is waiting. */
  public static final int REQUEST = '\n';

  /**
   * The byte that Maven writes instead of {@link #REQUEST} if the job will share its JVM with other
   * jobs. The JVM can then prepare for several jobs before it has finished reading the request.
   */
  public static final int SHARING_REQUEST = '+';

  /**
   * The byte that Maven writes before it closes the worker's standard input, to say that Maven will
   * delete this folder itself.
   */
  public static final int GOODBYE = '.';

  /** Returns this folder's name, which is unique among the job JVMs on this machine. */
  public String name() {
    return path.getFileName().toString();
  }

  /**
   * Returns the folder for the job's Hadoop site file. This folder is on the worker's class path.
   */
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

  /**
   * Returns the new path of this folder while the job's JVM deletes it. Normally Maven deletes the
   * folder. If Maven has died, the job's JVM renames the folder and deletes it instead.
   */
  public Path abandoned() {
    return Path.of(path + "-abandoned");
  }

  /** Writes a message atomically, replacing any earlier message of the same type. */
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
      throw new IOException(
          "Cannot read a message between Maven and the job's JVM, because the two run different versions of Partwise",
          e);
    }
  }

  private Path file(Class<?> type) {
    return path.resolve(type.getSimpleName());
  }
}

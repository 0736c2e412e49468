package dev.partwise.job;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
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
public record Scratch(Path folder) {
  private static final String MESSAGE_TYPES = "dev.partwise.job.*;java.base/*;!*";

  /** Returns the folder of the job's site file, which is on the worker's class path. */
  public Path site() {
    return folder.resolve("site");
  }

  /** Returns the worker's {@code java.io.tmpdir}, which is emptied after each job. */
  public Path temp() {
    return folder.resolve("tmp");
  }

  /** Leaves a message, which appears whole or not at all, in place of the last one of its type. */
  public void put(Serializable message) throws IOException {
    Path draft = Files.createFile(folder.resolve(message.getClass().getSimpleName() + ".draft"));
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
      out.writeObject(message);
    }
    Files.move(draft, file(message.getClass()), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Removes and returns the message of this type, if one is waiting. */
  public <T extends Serializable> Optional<T> take(Class<T> type) throws IOException {
    Path file = file(type);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try (ObjectInputStream in =
        new ObjectInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))) {
      Files.delete(file);
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(MESSAGE_TYPES));
      return Optional.of(type.cast(in.readObject()));
    } catch (ClassNotFoundException e) {
      throw new IOException("The worker and the plugin are of different versions", e);
    }
  }

  private Path file(Class<?> type) {
    return folder.resolve(type.getSimpleName());
  }
}

package dev.partwise.junit.task;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** The settings, cache files and input records that a test gives to a mapper or a reducer. */
public final class TaskSetup {
  /**
   * Hadoop's default settings. They are parsed once and copied for each test, because copying is
   * about a hundred times faster.
   */
  private static final JobConf DEFAULTS = defaults();

  private final JobConf conf = new JobConf(DEFAULTS);
  private final Map<String, byte[]> cacheFiles = new LinkedHashMap<>();
  private final List<SerializedRecord> records = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private @Nullable SerializationFactory serializations;

  public TaskSetup() {
    conf.setClassLoader(
        requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), getClass().getClassLoader()));
  }

  public void set(String name, String value) {
    conf.set(name, value);
    texts.add(value);
    serializations = null;
  }

  public void addCacheFile(String name, byte[] content) {
    cacheFiles.put(plainName(name), content);
  }

  public void addCacheFile(Path file) {
    try {
      addCacheFile(String.valueOf(file.getFileName()), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a serialized copy of a record, so that the test may reuse its key and value objects. */
  public void addRecord(@Nullable Object key, @Nullable Object value) {
    try {
      records.add(
          new SerializedRecord(
              Serialized.of(key, serializations()), Serialized.of(value, serializations())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  JobConf conf() {
    return conf;
  }

  Map<String, byte[]> cacheFiles() {
    return cacheFiles;
  }

  List<SerializedRecord> records() {
    return records;
  }

  /**
   * Returns the values of the test's settings, and the content of all {@code Text} keys and values
   * in its input. {@link TaskConf} searches them for names that the task may pass to {@code
   * MultipleOutputs}.
   */
  Stream<String> texts() {
    return Stream.concat(
        texts.stream(),
        records.stream()
            .flatMap(record -> Stream.of(record.key(), record.value()))
            .map(Serialized::text));
  }

  SerializationFactory serializations() {
    if (serializations == null) {
      serializations = new SerializationFactory(conf);
    }
    return serializations;
  }

  private static String plainName(String name) {
    if (!name.matches("[^/\\\\:,]+") || name.matches("\\.\\.?")) {
      throw new IllegalArgumentException(
          "A cache file needs a plain name, without a folder or a comma, not \"" + name + "\".");
    }
    return name;
  }

  private static JobConf defaults() {
    JobConf defaults = new JobConf();
    // Force the local file system, so that a site file on the class path cannot connect a unit test
    // to a cluster.
    defaults.set(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
    return defaults;
  }
}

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

/** What a test gives a mapper or a reducer: settings, cache files and records. */
public final class TaskSetup {
  /** Parsing Hadoop's settings takes a hundred times as long as copying them. */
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

  /** Adds a record as it is now, so that a test may go on using its objects. */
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

  /** Returns the values of the settings, and what can be read of the records. */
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
    // A site file on the class path must not lead a test to a cluster.
    defaults.set(FileSystem.FS_DEFAULT_NAME_KEY, FileSystem.DEFAULT_FS);
    return defaults;
  }
}

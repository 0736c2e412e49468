package dev.partwise.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.junit.task.MapperRun;
import dev.partwise.junit.task.TaskSetup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Runs a mapper in the test's own JVM, with Hadoop's real context.
 *
 * <pre>{@code
 * MapperTester.of(new WordMapper())
 *     .lines("to be")
 *     .run()
 *     .assertRecords("to\t1", "be\t1");
 * }</pre>
 *
 * @param <KI> the class of the input keys
 * @param <VI> the class of the input values
 * @param <KO> the class of the output keys
 * @param <VO> the class of the output values
 */
public final class MapperTester<KI, VI, KO, VO> {
  private final Object mapper;
  private final TaskSetup setup = new TaskSetup();
  private final List<String> lines = new ArrayList<>();
  private String inputFile = "input.txt";

  private MapperTester(Object mapper) {
    this.mapper = mapper;
  }

  /** Starts a test of a mapper. */
  public static <KI, VI, KO, VO> MapperTester<KI, VI, KO, VO> of(Mapper<KI, VI, KO, VO> mapper) {
    return new MapperTester<>(mapper);
  }

  /** Starts a test of a mapper of the older {@code mapred} API. */
  public static <KI, VI, KO, VO> MapperTester<KI, VI, KO, VO> of(
      org.apache.hadoop.mapred.Mapper<KI, VI, KO, VO> mapper) {
    return new MapperTester<>(mapper);
  }

  /**
   * Adds lines to the input. They are read as by {@code TextInputFormat}, or as by {@code
   * KeyValueTextInputFormat} if the mapper's input key is {@code Text}.
   */
  public MapperTester<KI, VI, KO, VO> lines(String... more) {
    lines.addAll(List.of(more));
    return this;
  }

  /** Sets a property in the task's {@code Configuration}. */
  public MapperTester<KI, VI, KO, VO> set(String name, String value) {
    setup.set(name, value);
    return this;
  }

  /**
   * Adds a file with this text, in UTF-8, to the distributed cache. The task can find it through
   * {@code getCacheFiles}, or open it by its name alone.
   *
   * @param name the file's name, such as {@code stop.txt}, or {@code stop.txt#stop} to link it
   *     under another name
   */
  public MapperTester<KI, VI, KO, VO> cacheFile(String name, String content) {
    setup.addCacheFile(name, content.getBytes(UTF_8));
    return this;
  }

  /** Adds an existing file to the distributed cache, under its own name. */
  public MapperTester<KI, VI, KO, VO> cacheFile(Path file) {
    setup.addCacheFile(file);
    return this;
  }

  /**
   * Adds one record to the input. The key and value are copied, so the test may reuse the objects.
   */
  public MapperTester<KI, VI, KO, VO> record(KI key, VI value) {
    setup.addRecord(key, value);
    return this;
  }

  /**
   * Sets the file name that the mapper sees in its input split. The default is {@code input.txt}.
   *
   * @param name the end of the split's path, such as {@code 2024/sales.csv}
   */
  public MapperTester<KI, VI, KO, VO> inputFile(String name) {
    inputFile = name;
    return this;
  }

  /**
   * Runs the mapper and returns its output. The records are serialized and read back, as a reducer
   * would get them, unless {@code mapreduce.job.reduces} is 0. An unchecked exception from the
   * mapper is passed on unchanged.
   *
   * @throws AssertionError if the mapper leaves a {@code MultipleOutputs} open
   * @throws UncheckedIOException if the mapper throws an {@code IOException}
   */
  public TaskResult<KO, VO> run() {
    return new TaskResult<>(new MapperRun(mapper, setup, lines, inputFile).run());
  }
}

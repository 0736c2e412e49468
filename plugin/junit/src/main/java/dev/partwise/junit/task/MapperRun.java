package dev.partwise.junit.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Runs a {@code mapreduce} or {@code mapred} mapper on a test's input.
 *
 * @param lines the input lines. The list is empty if the test supplies keys and values in {@code
 *     setup} instead.
 * @param inputFile the path of the split's file, relative to a temporary folder
 */
public record MapperRun(Object mapper, TaskSetup setup, List<String> lines, String inputFile) {

  public TaskOutput run() {
    if (!lines.isEmpty() && !setup.records().isEmpty()) {
      throw new IllegalStateException(
          "A mapper reads one kind of input. Give it lines(...) or record(...), not both.");
    }
    return TaskRun.run(
        setup,
        mapper,
        TaskType.MAP,
        lines,
        isOnNewApi() ? "part-m-00000" : "part-00000",
        this::map);
  }

  private void map(TaskRun run) throws IOException, InterruptedException {
    DeclaredTypes types =
        DeclaredTypes.of(
            mapper.getClass(), isOnNewApi() ? Mapper.class : org.apache.hadoop.mapred.Mapper.class);
    types.declareOutput(
        run.conf(), MRJobConfig.MAP_OUTPUT_KEY_CLASS, MRJobConfig.MAP_OUTPUT_VALUE_CLASS);
    byte[] text =
        lines.stream().map(line -> line + "\n").collect(Collectors.joining()).getBytes(UTF_8);
    Counters.Counter counter = run.reporter().getCounter(TaskCounter.MAP_INPUT_RECORDS);
    MapInput input =
        lines.isEmpty()
            ? MapInput.ofRecords(setup.records(), counter)
            : MapInput.ofText(text, hasTextKeys(types), run.conf(), counter);
    FileSplit split = write(text, run.folder("input"), run.conf());
    if (isOnNewApi()) {
      mapOnNewApi(run, input, split);
    } else {
      mapOnOldApi(run, input, split);
    }
  }

  /**
   * Writes the input to a real file and returns its split, because some mappers open their input
   * file, for example to read its header.
   */
  private FileSplit write(byte[] text, Path folder, Configuration conf) throws IOException {
    Path file = folder.resolve(inputFile.replaceFirst("^/+", "")).normalize();
    if (!file.startsWith(folder) || file.equals(folder)) {
      throw new IllegalArgumentException(
          "The input file needs a name such as 2024/sales.csv, not \"" + inputFile + "\".");
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file.toFile().toURI());
    // Skip the codec lookup for .txt files, because it takes longer than most tests.
    CompressionCodec codec =
        inputFile.endsWith(".txt") ? null : new CompressionCodecFactory(conf).getCodec(path);
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = codec == null ? plain : codec.createOutputStream(plain)) {
      out.write(text);
    }
    return new FileSplit(path, 0, Files.size(file), new String[0]);
  }

  private boolean hasTextKeys(DeclaredTypes types) {
    boolean hasOffsets = types.keyIn().isAssignableFrom(LongWritable.class);
    if (!types.valueIn().isAssignableFrom(Text.class)
        || (!hasOffsets && types.keyIn() != Text.class)) {
      throw new IllegalStateException(
          "%s reads <%s, %s>, but lines(...) supplies <LongWritable, Text> or <Text, Text>. Use record(key, value) instead."
              .formatted(
                  mapper.getClass().getName(),
                  types.keyIn().getSimpleName(),
                  types.valueIn().getSimpleName()));
    }
    return !hasOffsets;
  }

  @SuppressWarnings("unchecked") // The cast is safe: MapperTester has the mapper's types.
  private void mapOnNewApi(TaskRun run, MapInput input, FileSplit split)
      throws IOException, InterruptedException {
    ReflectionUtils.setConf(mapper, run.conf());
    ((Mapper<Object, Object, Object, Object>) mapper)
        .run(
            new WrappedMapper<>()
                .getMapContext(
                    new MapContextImpl<>(
                        run.conf(),
                        run.attempt(),
                        input,
                        run.output(),
                        run.committer(),
                        run.reporter(),
                        split)));
  }

  @SuppressWarnings("unchecked") // The cast is safe: MapperTester has the mapper's types.
  private void mapOnOldApi(TaskRun run, MapInput input, FileSplit split) throws IOException {
    run.reporter().reads(new org.apache.hadoop.mapred.FileSplit(split));
    run.conf().set(MRJobConfig.MAP_INPUT_FILE, split.getPath().toString());
    run.conf().setLong(MRJobConfig.MAP_INPUT_START, 0);
    run.conf().setLong(MRJobConfig.MAP_INPUT_PATH, split.getLength());
    // For a mapper of the mapred API, setConf calls the mapper's configure() method.
    ReflectionUtils.setConf(mapper, run.conf());
    try (org.apache.hadoop.mapred.Mapper<Object, Object, Object, Object> old =
        (org.apache.hadoop.mapred.Mapper<Object, Object, Object, Object>) mapper) {
      while (input.nextKeyValue()) {
        old.map(input.getCurrentKey(), input.getCurrentValue(), run.output(), run.reporter());
      }
    }
  }

  private boolean isOnNewApi() {
    return mapper instanceof Mapper;
  }
}

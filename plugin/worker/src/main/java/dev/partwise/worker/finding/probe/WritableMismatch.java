package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.wording.Words;
import dev.partwise.worker.output.DisplayText;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Detects a Writable whose {@code readFields} does not restore what its {@code write} wrote. It
 * deserializes the sampled records of one class, first into new objects and then into a reused
 * object, as Hadoop does.
 */
@Detects(id = WritableMismatch.ID, rank = 70)
@SuppressWarnings("ByteBufferBackingArray") // Each record's buffer spans its whole array.
final class WritableMismatch {
  static final String ID = "writable-mismatch";

  private final Class<?> type;
  private final JobConf conf;
  private final List<JobSamples.Written> samples;
  private final Map<String, FieldLost> lost = new LinkedHashMap<>();

  /**
   * The fields that {@code write} uses but {@code readFields} does not set, in records that are
   * otherwise restored correctly.
   */
  private final Set<Field> notRestored = new HashSet<>();

  private Optional<Observation> firstNotRestored = Optional.empty();
  private boolean lengthDependsOnThem;

  WritableMismatch(Class<?> type, JobConf conf, List<JobSamples.Written> samples) {
    this.type = type;
    this.conf = conf;
    this.samples = samples;
  }

  /**
   * Returns the first sampled record that is not read back as it was written, as a fault.
   *
   * @param isAFlag tests whether a field only selects an encoding, and so need not be restored
   */
  Optional<Observation> mismatch(Predicate<Field> isAFlag) throws IOException {
    DisplayText blank = new DisplayText(create());
    for (JobSamples.Written sample : samples) {
      Optional<Observation> mismatch = read(sample, create(), blank);
      if (mismatch.isPresent()) {
        return mismatch;
      }
    }
    Writable used = create();
    used.readFields(streamOf(samples.get(samples.size() - 1)));
    for (JobSamples.Written sample : samples) {
      Optional<Observation> mismatch = read(sample, used, null);
      if (mismatch.isPresent()) {
        return mismatch;
      }
    }
    // It is harmless if readFields skips a field that only tells write which encoding to
    // use. Report any other skipped field, even if no code seems to read it, because the
    // bytecode analysis may have missed that code.
    return firstNotRestored.filter(
        any -> !lengthDependsOnThem || !notRestored.stream().allMatch(isAFlag));
  }

  /**
   * Returns the fields that were lost in serialization. These fields had their default values in a
   * record that {@link #mismatch} deserialized.
   */
  Collection<FieldLost> lostFields() {
    return lost.values();
  }

  /**
   * Deserializes one sampled record into an object, and returns a fault if the result differs from
   * the record that was written.
   *
   * @param blank the field values of a newly constructed object; null if {@code into} already holds
   *     an earlier record
   */
  private Optional<Observation> read(
      JobSamples.Written sample, Writable into, @Nullable DisplayText blank) throws IOException {
    DataInputBuffer in = streamOf(sample);
    boolean used = blank == null;
    try {
      into.readFields(in);
    } catch (IOException | RuntimeException e) {
      return mismatch(sample, used, -1, e.toString(), List.of());
    }
    DisplayText read = new DisplayText(into);
    List<String> changed = sample.state().fieldsUnlike(read);
    if (in.available() > 0 || (!changed.isEmpty() && !writesTheSame(into, sample))) {
      Optional<Observation> mismatch =
          mismatch(sample, used, in.available(), read.toString(), changed);
      if (in.available() > 0 || !lacksOnlyScalars(into, sample)) {
        return mismatch;
      }
      firstNotRestored = firstNotRestored.or(() -> mismatch);
    }
    for (String field : changed) {
      if (blank != null && Objects.equals(read.fields().get(field), blank.fields().get(field))) {
        lost.putIfAbsent(
            field,
            new FieldLost(type.getName(), field, sample.state().toString(), read.toString()));
      }
    }
    return Optional.empty();
  }

  /**
   * Builds the fault for a sampled record that was not read back as it was written.
   *
   * @param used whether the record was read into an object that had held another record
   * @param unread how many of the record's bytes were left unread; negative if {@code readFields}
   *     threw
   * @param outcome the text of the record that was read, or of the exception from {@code
   *     readFields}
   * @param fields the fields that changed
   */
  private Optional<Observation> mismatch(
      JobSamples.Written sample, boolean used, int unread, String outcome, List<String> fields) {
    boolean threw = unread < 0;
    int size = sample.bytes().limit();
    String what;
    if (threw) {
      what = "readFields fails on the " + Words.count(size, "byte") + " that write produced.";
    } else if (unread > 0) {
      what =
          "readFields reads only %s of the %s that write produced."
              .formatted(size - unread, Words.count(size, "byte"));
    } else {
      what =
          String.join(" and ", fields)
              + " changed"
              + (used ? " in an object that had held another record." : ".");
    }
    Finding finding =
        Finding.failure(
            ID,
            type.getName() + " does not survive write and readFields: " + what,
            List.of(
                new Detail.Line("written", sample.state().toString()),
                new Detail.Line(threw ? "thrown " : "read   ", outcome)),
            used
                ? "Hadoop reads every record into the same object. In readFields, clear each collection and set every field."
                : "In readFields, read the same fields as write does, with the same types and in the same order.");
    return Optional.of(
        new ObservedFault(finding, type.getName())
            .causing(
                new Symptom(Symptom.Part.ROOT_TYPE, "EOFException$"),
                new Symptom(Symptom.Part.USER_FRAME, "\\.readFields\\(")));
  }

  /**
   * Whether deserialization lost only primitive, enum and String fields. To test this, those fields
   * are set to their original values, and the object must then serialize to the same bytes as the
   * original record.
   */
  private boolean lacksOnlyScalars(Writable read, JobSamples.Written sample) throws IOException {
    Scalars asRead = new Scalars(read);
    List<List<Field>> lacking = sample.scalars().notRestoredIn(asRead, new Scalars(create()));
    lengthDependsOnThem |= bytesOf(read).length != sample.bytes().limit();
    sample.scalars().putInto(read, lacking);
    boolean same = writesTheSame(read, sample);
    asRead.putInto(read, lacking);
    lacking.forEach(path -> notRestored.add(path.get(path.size() - 1)));
    return same;
  }

  private static byte[] bytesOf(Writable record) throws IOException {
    DataOutputBuffer out = new DataOutputBuffer();
    record.write(out);
    return Arrays.copyOf(out.getData(), out.getLength());
  }

  private static boolean writesTheSame(Writable read, JobSamples.Written sample)
      throws IOException {
    byte[] again = bytesOf(read);
    byte[] first = sample.bytes().array().clone();
    if (sample.state().hasHashOrder()) {
      Arrays.sort(again);
      Arrays.sort(first);
    }
    return Arrays.equals(first, again);
  }

  private Writable create() {
    return (Writable) ReflectionUtils.newInstance(type, conf);
  }

  private static DataInputBuffer streamOf(JobSamples.Written sample) {
    DataInputBuffer in = new DataInputBuffer();
    in.reset(sample.bytes().array(), sample.bytes().limit());
    return in;
  }
}

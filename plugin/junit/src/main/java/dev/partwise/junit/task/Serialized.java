package dev.partwise.junit.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * A key or a value as it was at one moment. One that Hadoop cannot serialize is kept as the object
 * itself.
 */
final class Serialized {
  private final @Nullable Object original;
  private final @Nullable Serialization<Object> serialization;
  private final byte[] bytes;

  /** The text of an object without a serialization, by which a later change of it shows. */
  private final String text;

  private Serialized(
      @Nullable Object original, @Nullable Serialization<Object> serialization, byte[] bytes) {
    this.original = original;
    this.serialization = serialization;
    this.bytes = bytes;
    this.text = serialization == null ? String.valueOf(original) : "";
  }

  static Serialized of(@Nullable Object object, SerializationFactory serializations)
      throws IOException {
    Serialization<Object> serialization =
        object == null ? null : serializations.getSerialization(classOf(object));
    if (object == null || serialization == null) {
      return asItIs(object);
    }
    DataOutputBuffer out = new DataOutputBuffer();
    Serializer<Object> serializer = serialization.getSerializer(classOf(object));
    serializer.open(out);
    serializer.serialize(object);
    serializer.close();
    return new Serialized(object, serialization, Arrays.copyOf(out.getData(), out.getLength()));
  }

  static Serialized asItIs(@Nullable Object object) {
    return new Serialized(object, null, new byte[0]);
  }

  boolean hasBytes() {
    return serialization != null;
  }

  /** Returns what it says if it is a {@code Text}, and otherwise nothing. */
  String text() {
    return original instanceof Text && bytes.length > 0
        ? new String(
            bytes,
            WritableUtils.decodeVIntSize(bytes[0]),
            bytes.length - WritableUtils.decodeVIntSize(bytes[0]),
            UTF_8)
        : "";
  }

  byte[] bytes() {
    return bytes;
  }

  Class<?> type() {
    return original == null ? Void.class : original.getClass();
  }

  /** Reads it back, into the given object if that is of its class, as a task does. */
  @Nullable Object read(@Nullable Object reused) throws IOException {
    if (original == null || serialization == null) {
      if (!text.equals(String.valueOf(original))) {
        throw new IllegalStateException(
            "A "
                + type().getName()
                + " was used again for another record, and Hadoop has no serialization to copy it with. Set io.serializations, or assert on the lines.");
      }
      return original;
    }
    DataInputBuffer in = new DataInputBuffer();
    in.reset(bytes, bytes.length);
    Deserializer<Object> deserializer = serialization.getDeserializer(classOf(original));
    deserializer.open(in);
    Object copy =
        deserializer.deserialize(reused != null && reused.getClass() == type() ? reused : null);
    if (copy instanceof Writable && in.getPosition() < bytes.length) {
      throw new IOException(
          "%s.readFields takes %d of the %d bytes that write has written"
              .formatted(type().getName(), in.getPosition(), bytes.length));
    }
    return copy;
  }

  @SuppressWarnings(
      "unchecked") // Hadoop's serializations are only asked about an object's own class.
  private static Class<Object> classOf(Object object) {
    return (Class<Object>) object.getClass();
  }
}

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
 * A serialized copy of a key or a value. If Hadoop cannot serialize the object, the object itself
 * is kept.
 */
final class Serialized {
  private final @Nullable Object original;
  private final @Nullable Serialization<Object> serialization;
  private final byte[] bytes;

  /**
   * The {@code toString()} of an object that cannot be serialized. It is used to detect that the
   * object was modified later.
   */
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

  /** Returns the content if the object is a {@code Text}, and otherwise an empty string. */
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

  /**
   * Deserializes the key or value.
   *
   * @param reused an object to deserialize into if it has the right class, just as Hadoop reuses
   *     objects
   */
  @Nullable Object read(@Nullable Object reused) throws IOException {
    if (original == null || serialization == null) {
      if (!text.equals(String.valueOf(original))) {
        throw new IllegalStateException(
            "A "
                + type().getName()
                + " was modified after it had been used in a record, and Hadoop has no serialization with which to copy it. Set io.serializations, or assert on the lines.");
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
          "%s.readFields read only %d of the %d bytes that write() wrote"
              .formatted(type().getName(), in.getPosition(), bytes.length));
    }
    return copy;
  }

  @SuppressWarnings("unchecked") // The cast is safe: the class only serializes this same object.
  private static Class<Object> classOf(Object object) {
    return (Class<Object>) object.getClass();
  }
}

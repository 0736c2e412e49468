package dev.partwise.template.input;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.apache.hadoop.io.Text;

/** A view of one field, without the spaces and quotes around it. It copies no bytes. */
public final class Field {
  private Line line;
  private byte[] bytes;
  private int start;
  private int end;

  /** Points this view at a part of {@code text}, which is {@code line} or was cut from it. */
  public Field set(Line line, Text text, int from, int to) {
    this.line = line;
    bytes = text.getBytes();
    start = from;
    end = to;
    trim();
    if (length() >= 2 && bytes[start] == '"' && bytes[end - 1] == '"') {
      start++;
      end--;
      trim();
    }
    return this;
  }

  private void trim() {
    while (start < end && bytes[start] == ' ') {
      start++;
    }
    while (start < end && bytes[end - 1] == ' ') {
      end--;
    }
  }

  public int length() {
    return end - start;
  }

  /** Returns a byte of the field, or 0 past its end. */
  public byte at(int index) {
    return index < length() ? bytes[start + index] : 0;
  }

  /** Copies the field, from the byte at {@code index} on. */
  public void copyTo(Text target, int index) {
    target.set(bytes, start + index, length() - index);
  }

  /** Counts the digits from the byte at {@code index} on. */
  public int digitsFrom(int index) {
    int digits = 0;
    for (int i = start + index; i < end; i++) {
      digits += bytes[i] >= '0' && bytes[i] <= '9' ? 1 : 0;
    }
    return digits;
  }

  public boolean isWholeNumber() {
    return length() > signLength() && digitsFrom(0) == length() - signLength();
  }

  /** Reads a whole number, signed or not. {@code name} is what a message calls the field. */
  public long wholeNumber(String name, long min, long max) throws UnreadableLineException {
    if (!isWholeNumber()) {
      throw unreadable(name, "is not a whole number");
    }
    long value = 0;
    boolean fits = true;
    for (int i = start + signLength(); i < end && fits; i++) {
      fits = value <= Long.MAX_VALUE / 10;
      value = value * 10 + bytes[i] - '0';
      fits &= value >= 0;
    }
    value = at(0) == '-' ? -value : value;
    if (!fits || value < min || value > max) {
      throw unreadable(name, "is not between " + min + " and " + max);
    }
    return value;
  }

  private int signLength() {
    return at(0) == '-' || at(0) == '+' ? 1 : 0;
  }

  /** Decodes the field. Unlike {@code Text.toString}, this does not paper over bad bytes. */
  public String decode(String name) throws UnreadableLineException {
    try {
      return line.charset().newDecoder().decode(ByteBuffer.wrap(bytes, start, length())).toString();
    } catch (CharacterCodingException e) {
      throw new UnreadableLineException(
          String.format(
              "%s %s is not valid %s (the property %s names the file's charset)",
              name, line.quote(bytes, start, end), line.charset(), Input.CHARSET));
    }
  }

  /** Returns an exception that shows this field and its {@code problem}, or that it is not text. */
  public UnreadableLineException unreadable(String name, String problem) {
    try {
      decode(name);
    } catch (UnreadableLineException notText) {
      return notText;
    }
    return new UnreadableLineException(name + " " + line.quote(bytes, start, end) + " " + problem);
  }
}

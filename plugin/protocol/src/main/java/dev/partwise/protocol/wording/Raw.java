package dev.partwise.protocol.wording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Converts to and from raw lines, which are strings with one character for each byte of a file. Raw
 * lines are compact, sort as Hadoop's {@code Text} does, and preserve bytes that are not valid
 * UTF-8.
 */
public final class Raw {
  /**
   * The offset that turns an invalid byte into a character. A byte that is not valid UTF-8 is
   * decoded as this value plus the byte. The result is an unpaired surrogate, so it cannot occur in
   * valid text.
   */
  private static final int STRAY = 0xDC00;

  private static final int EXCERPT = 160;
  private static final int KEY_LIMIT = 4096;

  private Raw() {}

  /**
   * Decodes a string that has one character per byte as UTF-8. Invalid bytes are preserved, so
   * {@link #of} can restore the original string.
   */
  public static String text(String raw) {
    if (isAscii(raw)) {
      return raw;
    }
    ByteBuffer bytes = ByteBuffer.wrap(raw.getBytes(ISO_8859_1));
    CharBuffer text = CharBuffer.allocate(raw.length());
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(bytes, text, true).isError()) {
      text.put((char) (STRAY + Byte.toUnsignedInt(bytes.get())));
    }
    return text.flip().toString();
  }

  public static String of(String text) {
    if (isAscii(text)) {
      return text;
    }
    StringBuilder raw = new StringBuilder();
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int c = text.codePointAt(at);
      if (c < 0x80 || isStrayByte(c)) {
        raw.append((char) (c & 0xFF));
      } else {
        raw.append(new String(Character.toString(c).getBytes(UTF_8), ISO_8859_1));
      }
    }
    return raw.toString();
  }

  /**
   * Returns whether a code point of decoded text represents a byte that was not valid UTF-8. That
   * byte is in the lowest eight bits.
   */
  public static boolean isStrayByte(int codePoint) {
    return codePoint >= STRAY + 0x80 && codePoint <= STRAY + 0xFF;
  }

  /**
   * Returns the index of the first byte at which two lines differ, or -1 if they are equal. Both
   * lines have one character per byte.
   */
  public static int mismatch(String first, String second) {
    return Arrays.mismatch(first.getBytes(ISO_8859_1), second.getBytes(ISO_8859_1));
  }

  /** Returns whether a line is so long that {@link #excerpt} shortens it for display. */
  public static boolean isLong(String raw) {
    return raw.length() > EXCERPT;
  }

  /**
   * Decodes a line that has one character per byte. A long line is cut, so that the result is short
   * enough to show in a report.
   */
  public static String excerpt(String raw) {
    return excerpt(raw, 0);
  }

  /**
   * Returns the decoded start of a line, like {@link #excerpt}, but does not append an ellipsis or
   * the line's length.
   */
  public static String start(String raw) {
    return text(raw.substring(0, startOfCharacter(raw, Math.min(raw.length(), EXCERPT))));
  }

  /**
   * Returns a short, decoded part of a line around the byte at {@code position}. The line has one
   * character per byte.
   */
  public static String excerpt(String raw, int position) {
    if (!isLong(raw)) {
      return raw.isEmpty() ? "(empty)" : text(raw);
    }
    int from = startOfCharacter(raw, Math.max(0, Math.min(position, raw.length()) - EXCERPT / 2));
    int to = startOfCharacter(raw, Math.min(raw.length(), from + EXCERPT));
    return (from > 0 ? "..." : "")
        + text(raw.substring(from, to))
        + (to < raw.length() ? "..." : "")
        + " ("
        + Words.count(raw.length(), "byte")
        + ")";
  }

  /**
   * Returns a string of bounded length that identifies the line: the line itself if it is short, or
   * else its start followed by its SHA-256 hash.
   */
  public static String fingerprint(String raw) {
    if (raw.length() <= KEY_LIMIT) {
      return raw;
    }
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(raw.getBytes(ISO_8859_1));
      return raw.substring(0, KEY_LIMIT) + HexFormat.of().formatHex(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  private static int startOfCharacter(String raw, int position) {
    int at = position;
    while (at > Math.max(0, position - 3) && at < raw.length() && (raw.charAt(at) & 0xC0) == 0x80) {
      at--;
    }
    return at;
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns a record's key: the first field of a JSON record, or else the text before the first
   * tab, or else the whole line.
   */
  public static String key(String raw, boolean json) {
    if (json && raw.startsWith("{\"")) {
      return JsonKey.of(raw);
    }
    int tab = raw.indexOf('\t');
    return tab < 0 ? raw : raw.substring(0, tab);
  }
}

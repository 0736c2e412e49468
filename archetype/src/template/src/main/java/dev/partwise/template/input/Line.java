package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.apache.hadoop.io.Text;

/** A line of input, without BOM and line end, and where it is. The next line reuses the object. */
public final class Line {
  private static final int BYTES_SHOWN = 200;

  private final Text text = new Text();
  private final String file;
  private final Charset charset;
  private long offset;

  Line(String file, Charset charset) {
    this.file = file;
    this.charset = charset;
  }

  /** Makes a line for a parser's test. */
  public static Line of(String text) {
    Line line = new Line("test", UTF_8);
    line.text.set(text);
    return line;
  }

  /** Returns the bytes as they are in the file, whatever its charset. */
  public Text text() {
    return text;
  }

  public Charset charset() {
    return charset;
  }

  String file() {
    return file;
  }

  long offset() {
    return offset;
  }

  /** Takes note of newly read text. Any line may start with a BOM, once files have been joined. */
  void wasReadAt(long offset) {
    this.offset = offset;
    byte[] bytes = text.getBytes();
    int start = 0;
    while (start + 2 < text.getLength()
        && bytes[start] == (byte) 0xEF
        && bytes[start + 1] == (byte) 0xBB
        && bytes[start + 2] == (byte) 0xBF) {
      start += 3;
    }
    if (start > 0) {
      text.set(bytes, start, text.getLength() - start);
    }
  }

  /** Whether the line holds nothing but the given ASCII characters. */
  public boolean holdsOnly(String characters) {
    for (int i = 0; i < text.getLength(); i++) {
      if (characters.indexOf(text.getBytes()[i]) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether the line starts with a UTF-16 BOM, or with a character that has a zero byte. */
  boolean startsAsUtf16() {
    if (text.getLength() < 2) {
      return text.getLength() == 1 && text.getBytes()[0] == 0;
    }
    int first = text.getBytes()[0] & 0xFF;
    int second = text.getBytes()[1] & 0xFF;
    return first == 0 || second == 0 || first + second == 0xFE + 0xFF;
  }

  /** Describes a problem with this line, for an error message. */
  public String describe(String problem) {
    String shown = quote(text.getBytes(), 0, text.getLength());
    return file + " at byte " + offset + ": " + problem + ". The line is " + shown + ".";
  }

  /** Makes bytes of this line fit for a message: short, and free of control characters. */
  String quote(byte[] bytes, int start, int end) {
    String shown = new String(bytes, start, Math.min(end - start, BYTES_SHOWN), charset);
    return '"'
        + shown.replace("\t", "\\t").replaceAll("\\p{Cc}", "?")
        + (end - start > BYTES_SHOWN ? "...\"" : "\"");
  }
}

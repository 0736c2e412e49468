package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;

/** A line of input, without its line end. */
public final class Line {
  private static final int LONGEST_SHOWN = 200;
  private static final Pattern FIRST_WORD = Pattern.compile("[^\t;, \"|]+");

  private final Text bytes;
  private final String text;
  private final Charset charset;
  private final String separators;

  /** Takes the separators that outrank the usual ones. */
  Line(Text bytes, Charset charset, String separators) {
    // Any line may start with a BOM, once files have been joined.
    while (bytes.getLength() >= 3
        && bytes.getBytes()[0] == (byte) 0xEF
        && bytes.getBytes()[1] == (byte) 0xBB
        && bytes.getBytes()[2] == (byte) 0xBF) {
      bytes.set(bytes.getBytes(), 3, bytes.getLength() - 3);
    }
    this.bytes = bytes;
    this.text = new String(bytes.getBytes(), 0, bytes.getLength(), charset);
    this.charset = charset;
    this.separators = separators;
  }

  /** Makes a line for a parser's test. */
  public static Line of(String text) {
    return new Line(new Text(text), UTF_8, "");
  }

  /** Returns the line as it is in the file, whatever its charset. */
  public Text bytes() {
    return bytes;
  }

  public String text() {
    return text;
  }

  public Charset charset() {
    return charset;
  }

  public Fields fields() {
    return new Fields(text, separators);
  }

  /** Whether it starts with a number, even a damaged one, as no header does. */
  public boolean startsWithNumber() {
    Matcher word = FIRST_WORD.matcher(text);
    return word.find()
        && word.group().matches("[-+]\\d+|.*\\d.*")
        && 2 * word.group().replaceAll("[^-+\\d]", "").length() > word.group().length();
  }

  /** Returns an exception that says what is wrong with one of the line's fields. */
  public UnreadableLineException unreadable(String name, String field, String problem) {
    String notText =
        "is not valid "
            + charset
            + " (the property "
            + Input.CHARSET
            + " names the file's charset)";
    return new UnreadableLineException(
        name + " " + quote(field) + " " + (field.contains("\uFFFD") ? notText : problem));
  }

  /** Returns text without any of these characters at its ends. */
  public static String strip(String text, String characters) {
    int start = 0;
    int end = text.length();
    while (start < end && characters.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    while (start < end && characters.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Whether it starts with a UTF-16 BOM, or with a character that has a zero byte. */
  boolean startsAsUtf16() {
    int first = bytes.getLength() > 0 ? bytes.getBytes()[0] & 0xFF : 1;
    int second = bytes.getLength() > 1 ? bytes.getBytes()[1] & 0xFF : 1;
    return first == 0 || second == 0 || first + second == 0xFE + 0xFF;
  }

  /** Makes text fit for a message: short, and free of control characters. */
  static String quote(String text) {
    String shown = text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    return '"' + shown.replace("\t", "\\t").replaceAll("\\p{Cc}", "?") + '"';
  }
}

package dev.partwise.template.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.partwise.template.driver.Options;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;

/** Turns the bytes of a line into text. */
public final class Lines {
  static final int LONGEST = 16 << 20;
  private static final String CHARSET = "input.charset";

  private Lines() {}

  /** Returns the input's charset. It must extend ASCII, as Hadoop splits lines as bytes. */
  public static Charset charset(Configuration conf) {
    String name = conf.getTrimmed(CHARSET, "UTF-8");
    if (!name.matches("\\p{Alnum}[\\w.:+-]*")
        || !Charset.isSupported(name)
        || !new String("a,1\n".getBytes(US_ASCII), Charset.forName(name)).equals("a,1\n")) {
      throw Options.invalid(
          CHARSET, name, "a charset that extends ASCII, such as UTF-8, GBK or windows-1252");
    }
    return Charset.forName(name);
  }

  /** Removes a byte order mark from the line, and returns its text. Errors name the file. */
  public static String decode(Text line, Charset charset, Object file) throws IOException {
    byte[] bytes = line.getBytes();
    if (line.getLength() > LONGEST) {
      throw new IOException(file + " has a line that is longer than the limit of 16 MiB.");
    }
    // Files may have been concatenated, so any line can start with a byte order mark.
    while (line.getLength() >= 3
        && bytes[0] == (byte) 0xEF
        && bytes[1] == (byte) 0xBB
        && bytes[2] == (byte) 0xBF) {
      line.set(bytes, 3, line.getLength() - 3);
    }
    if (isBinary(line)) {
      throw new BadRowException(file + " is UTF-16, or not text at all. Save it as UTF-8");
    }
    return new String(bytes, 0, line.getLength(), charset);
  }

  /** Whether a line starts with UTF-16's byte order mark, or has a zero byte at its start. */
  static boolean isBinary(Text line) {
    byte[] bytes = line.getBytes();
    return line.getLength() >= 2
        && (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & 0xFF) + (bytes[1] & 0xFF) == 0xFE + 0xFF);
  }

  /** Whether a line is empty, or a row of empty cells. */
  static boolean isBlank(String line) {
    return strip(line, " \t\r\n,;|\"\u00A0").isEmpty();
  }

  /** Returns text without any of these characters at its ends. */
  static String strip(String text, String characters) {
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

  /** Shortens text and removes its control characters, so that an error message can quote it. */
  static String quote(String text) {
    String shown = text.length() > 200 ? text.substring(0, 200) + "..." : text;
    return '"' + shown.replace("\t", "\\t").replaceAll("\\p{Cc}", "?") + '"';
  }
}

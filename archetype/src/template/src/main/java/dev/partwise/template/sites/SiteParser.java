package dev.partwise.template.sites;

import dev.partwise.template.input.Field;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;

/** Reads a line that holds one host or URL. */
final class SiteParser {
  private static final Pattern COLUMN_NAME =
      Pattern.compile(
          "(?i)((web|site|page)[ _-]?)?(url|uri|site|host|domain|link|address|addresse)([ _-]?name)?s?|[^\\p{ASCII}\\x{3002}]+");
  private static final Pattern PART_OF_HOST =
      Pattern.compile("://|\\.\\p{L}{2}|\\p{L}{2}\\.\\d|\\d\\.\\d+\\.\\d+\\.\\d");
  private static final Pattern SECOND_SITE =
      Pattern.compile("(?i)[\\s\\p{Z}\\p{Cc}\\x{FEFF}]|[,;]\"?(https?://|www\\.)");

  private final Field field = new Field();
  private final Text address = new Text();
  private final Text domain = new Text();
  private final Site site = new Site();

  /** Returns the site, with its host in lower case. The next call reuses the object. */
  Site parse(Line line) throws UnreadableLineException {
    cell(line).copyTo(address, 0);
    boolean plain = isPlain();
    if (!plain) {
      String text = field.decode("site");
      if (SECOND_SITE.matcher(text).find()) {
        throw field.unreadable("site", "has white space or a second site inside it");
      }
      address.set(text);
    }
    if (!Hosts.findDomain(address, domain)) {
      throw field.unreadable("site", "has no valid host");
    }
    if (!plain) {
      encodeAddress(line.charset());
    }
    site.set(domain, address);
    return site;
  }

  /** Takes the address from UTF-8 back to the file's charset. */
  private void encodeAddress(Charset charset) throws UnreadableLineException {
    String text = address.toString();
    if (!charset.newEncoder().canEncode(text)) {
      throw field.unreadable("site", "has no lower case in " + charset);
    }
    address.set(text.getBytes(charset));
  }

  /** A header names the column. A title is no site, and has nothing in it that looks like one. */
  boolean isHeader(Line line) {
    cell(line).copyTo(address, 0);
    String text = new String(address.getBytes(), 0, address.getLength(), line.charset());
    if (COLUMN_NAME.matcher(text).matches()) {
      return true;
    }
    address.set(text);
    return !PART_OF_HOST.matcher(text).find()
        && (text.contains(" ") || !Hosts.findDomain(address, domain));
  }

  /** Drops the empty cells around the site. A URL may hold commas, so the line is not split. */
  private Field cell(Line line) {
    byte[] bytes = line.text().getBytes();
    int start = 0;
    int end = line.text().getLength();
    while (start < end && isPadding(bytes[start])) {
      start++;
    }
    while (start < end && isPadding(bytes[end - 1])) {
      end--;
    }
    return field.set(line, line.text(), start, end);
  }

  private static boolean isPadding(byte character) {
    return character == ' '
        || character == '\t'
        || character == ','
        || character == ';'
        || character == '"';
  }

  /** Whether the address is visible ASCII with no separator, as nearly all are. */
  private boolean isPlain() {
    for (int i = 0; i < address.getLength(); i++) {
      byte character = address.getBytes()[i];
      if (character <= ' ' || character == ',' || character == ';') {
        return false;
      }
    }
    return true;
  }
}

package dev.partwise.template.sites;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.hadoop.io.Text;

/** Finds the host in {@code scheme://user@host:port/path}, where all but the host is optional. */
final class Hosts {
  private static final byte[] OTHER = "other".getBytes(US_ASCII);
  private static final Pattern IPV6 =
      Pattern.compile("(?i)\\[[0-9a-f:.]+](:\\d*)?|([0-9a-f]{0,4}:){2,7}[0-9a-f.]*");
  private static final int MAX_LABEL_LENGTH = 63;

  private Hosts() {}

  /**
   * Lower-cases the host in a UTF-8 {@code address}, and sets {@code domain} to its last label, or
   * to "other". That is always safe as a file's name. Returns false if there is no valid host.
   */
  static boolean findDomain(Text address, Text domain) {
    byte[] bytes = address.getBytes();
    int start = afterScheme(bytes, address.getLength());
    int end = start;
    while (end < address.getLength()
        && bytes[end] != '/'
        && bytes[end] != '?'
        && bytes[end] != '#') {
      start = bytes[end] == '@' ? end + 1 : start;
      end++;
    }
    boolean ascii = true;
    for (int i = start; i < end; i++) {
      ascii &= bytes[i] >= 0;
      if (bytes[i] >= 'A' && bytes[i] <= 'Z') {
        bytes[i] += 'a' - 'A';
      }
    }
    int hostEnd = beforePort(bytes, start, end);
    if (!ascii) {
      String host = lowerCase(new String(bytes, start, hostEnd - start, UTF_8));
      String rest = new String(bytes, hostEnd, address.getLength() - hostEnd, UTF_8);
      address.set(new String(bytes, 0, start, UTF_8) + host + rest);
      return internationalDomain(host, domain);
    }
    if (lastLabel(bytes, start, hostEnd, domain)) {
      return true;
    }
    domain.set(OTHER);
    return IPV6.matcher(new String(bytes, start, end - start, US_ASCII)).matches();
  }

  private static int afterScheme(byte[] bytes, int length) {
    int slash = 0;
    while (slash < length && bytes[slash] != '/' && bytes[slash] != '?' && bytes[slash] != '#') {
      slash++;
    }
    boolean twoSlashes = slash + 1 < length && bytes[slash] == '/' && bytes[slash + 1] == '/';
    return twoSlashes && (slash == 0 || bytes[slash - 1] == ':') ? slash + 2 : 0;
  }

  private static int beforePort(byte[] bytes, int start, int end) {
    int i = end - 1;
    while (i > start && isDigit(bytes[i])) {
      i--;
    }
    return i > start && i < end - 1 && bytes[i] == ':' ? i : end;
  }

  /** Letter by letter: {@code String.toLowerCase} adds marks that the file's charset may lack. */
  private static String lowerCase(String host) {
    int[] letters = host.codePoints().map(Character::toLowerCase).toArray();
    return new String(letters, 0, letters.length);
  }

  /** Such a domain gets its ASCII name, which starts with {@code xn--}. */
  private static boolean internationalDomain(String host, Text domain) {
    try {
      byte[] ascii =
          IDN.toASCII(host, IDN.ALLOW_UNASSIGNED).toLowerCase(Locale.ROOT).getBytes(US_ASCII);
      return lastLabel(ascii, 0, ascii.length, domain);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static boolean lastLabel(byte[] bytes, int start, int hostEnd, Text domain) {
    int end = hostEnd > start && bytes[hostEnd - 1] == '.' ? hostEnd - 1 : hostEnd;
    int label = start;
    boolean numeric = true;
    for (int i = start; i < end; i++) {
      if (bytes[i] == '.' && i > label) {
        label = i + 1;
      } else if (isLetter(bytes[i]) || bytes[i] == '-' || bytes[i] == '_') {
        numeric = false;
      } else if (!isDigit(bytes[i])) {
        return false;
      }
    }
    if (label == end || end - label > MAX_LABEL_LENGTH) {
      return false;
    }
    if (numeric || label == start) {
      domain.set(OTHER);
      return true;
    }
    domain.set(bytes, label, end - label);
    return isLetter(bytes[label]);
  }

  private static boolean isLetter(byte character) {
    return character >= 'a' && character <= 'z';
  }

  private static boolean isDigit(byte character) {
    return character >= '0' && character <= '9';
  }
}

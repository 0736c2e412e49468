package dev.partwise.template.sites;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code scheme://user@host:port/path}, where all but the host is optional, with its host in
 * lower case.
 */
final class Address {
  private static final Pattern PARTS =
      Pattern.compile(
          "((?:[^/?#:]*+:)?//)?+((?:[^/?#]*@)?)(\\[[^]]*+]|[^/?#:]*+|[^/?#]*)(:\\d+)?([/?#].*)?");
  private static final Pattern NAME = Pattern.compile("(?!\\.|.*\\.\\.)(?=.*[a-z])[a-z\\d_.-]++");
  private static final Pattern LAST_LABEL = Pattern.compile("[a-z].{0,62}");
  private static final Pattern IP =
      Pattern.compile("\\d+\\.[\\d.]+|\\[[\\da-f:.]+]|([\\da-f]{0,4}:){2,7}[\\da-f.]*");
  private static final Pattern SECOND_SITE =
      Pattern.compile("(?i)[\\s\\p{Z}\\p{Cc}\\x{FEFF}\\x{FFFD}]|[,;]\"?(https?://|www\\.)");

  private final String text;
  private final String domain;

  private Address(String text, String domain) {
    this.text = text;
    this.domain = domain;
  }

  /** Returns null unless the text is one address with a valid host. */
  static Address parse(String text) {
    Matcher parts = PARTS.matcher(text);
    if (SECOND_SITE.matcher(text).find() || !parts.matches()) {
      return null;
    }
    // Letter by letter: String.toLowerCase adds marks that the file's charset may lack.
    char[] letters = parts.group(3).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.toLowerCase(letters[i]);
    }
    String host = new String(letters);
    String domain = domainOf(host);
    return domain == null
        ? null
        : new Address(
            text.substring(0, parts.start(3)) + host + text.substring(parts.end(3)), domain);
  }

  String text() {
    return text;
  }

  /** Returns the host's last label, or "other". Either is safe as a file's name. */
  String domain() {
    return domain;
  }

  private static String domainOf(String host) {
    if (IP.matcher(host).matches() && !host.contains("..")) {
      return "other";
    }
    String ascii = NAME.matcher(host).matches() ? host : toAscii(host);
    if (ascii == null) {
      return null;
    }
    int end = ascii.length() - (ascii.endsWith(".") ? 1 : 0);
    int dot = ascii.lastIndexOf('.', end - 1);
    String label = ascii.substring(dot + 1, end);
    return dot < 0 ? "other" : LAST_LABEL.matcher(label).matches() ? label : null;
  }

  /** An international domain gets its ASCII name, which starts with {@code xn--}. */
  private static String toAscii(String host) {
    try {
      String ascii = IDN.toASCII(host, IDN.ALLOW_UNASSIGNED).toLowerCase(Locale.ROOT);
      return NAME.matcher(ascii).matches() ? ascii : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}

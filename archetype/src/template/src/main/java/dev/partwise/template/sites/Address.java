package dev.partwise.template.sites;

import dev.partwise.template.input.Line;
import java.net.IDN;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code scheme://user@host:port/path}, where all but the host is optional, with its host in
 * lower case.
 */
final class Address {
  private static final String OTHER = "other";
  private static final Pattern PARTS =
      Pattern.compile(
          "((?:[^/?#:]*+:)?//)?+((?:[^/?#]*@)?)(\\[[^]]*+]|[^/?#:]*+|[^/?#]*)(:\\d+)?([/?#].*)?");
  private static final String IN_A_NAME = "abcdefghijklmnopqrstuvwxyz0123456789._-";
  private static final int LONGEST_LABEL = 63;
  private static final Pattern IP =
      Pattern.compile("\\d+\\.[\\d.]+|\\[[\\da-f:.]+]|([\\da-f]{0,4}:){2,7}[\\da-f.]*");
  private static final Pattern SECOND_SITE = Pattern.compile("(?i)[,;]\"?(https?://|www\\.)");

  private final String text;
  private final String domain;

  private Address(String text, String domain) {
    this.text = text;
    this.domain = domain;
  }

  /** Returns null unless the text is one address with a valid host. */
  static Address parse(String text) {
    // Most lines hold only a host, in lower case already.
    if (isName(text)) {
      return of(text, text);
    }
    Matcher parts = PARTS.matcher(text);
    if (!isOneWord(text) || !parts.matches()) {
      return null;
    }
    // Letter by letter: String.toLowerCase adds marks that the file's charset may lack.
    char[] letters = parts.group(3).toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.toLowerCase(letters[i]);
    }
    String host = new String(letters);
    return of(text.substring(0, parts.start(3)) + host + text.substring(parts.end(3)), host);
  }

  private static Address of(String text, String host) {
    String domain = domainOf(host);
    return domain == null ? null : new Address(text, domain);
  }

  String text() {
    return text;
  }

  /** Returns the host's last label, or "other". Either is safe as a file's name. */
  String domain() {
    return domain;
  }

  private static boolean isOneWord(String text) {
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      boolean isUndecoded = letter == '\uFEFF' || letter == '\uFFFD';
      if (Character.isSpaceChar(letter) || Character.isISOControl(letter) || isUndecoded) {
        return false;
      }
    }
    return (text.indexOf(',') < 0 && text.indexOf(';') < 0) || !SECOND_SITE.matcher(text).find();
  }

  private static boolean isName(String host) {
    boolean hasEmptyLabel = host.isEmpty() || host.startsWith(".") || host.contains("..");
    return !hasEmptyLabel && Line.strip(host, IN_A_NAME).isEmpty();
  }

  private static String domainOf(String host) {
    String ascii = isName(host) ? host : toAscii(host);
    String domain = ascii == null ? null : lastLabel(ascii);
    return domain == null && IP.matcher(host).matches() && !host.contains("..") ? OTHER : domain;
  }

  private static String lastLabel(String name) {
    int end = name.length() - (name.endsWith(".") ? 1 : 0);
    int dot = name.lastIndexOf('.', end - 1);
    if (dot < 0) {
      return name.chars().anyMatch(Character::isLetter) ? OTHER : null;
    }
    String label = name.substring(dot + 1, end);
    return Character.isLetter(label.charAt(0)) && label.length() <= LONGEST_LABEL ? label : null;
  }

  /** An international domain gets its ASCII name, which starts with {@code xn--}. */
  private static String toAscii(String host) {
    try {
      String ascii = IDN.toASCII(host, IDN.ALLOW_UNASSIGNED).toLowerCase(Locale.ROOT);
      return isName(ascii) ? ascii : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}

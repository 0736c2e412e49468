package dev.partwise.template.input;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses addresses of the form {@code scheme://user@host:port/path}. Only the host is required. */
public final class Sites {
  private static final String OTHER = "other";
  private static final Pattern PARTS =
      Pattern.compile(
          "(?:(?:[^/?#:]*+:)?//)?+(?:[^/?#]*@)?(\\[[^]]*+]|[^/?#:]*+|[^/?#]*)(:\\d+)?([/?#].*)?");
  private static final Pattern NOT_ONE_SITE =
      Pattern.compile("(?i)[\\p{Z}\\p{Cc}\\uFEFF\\uFFFD]|[,;]\"?(https?://|www\\.)");
  private static final Pattern IP =
      Pattern.compile("\\d+(\\.\\d+){3}|\\[[\\da-f:.]+]|([\\da-f]{0,4}:){2,7}[\\da-f.]*");
  private static final Pattern PART_OF_HOST =
      Pattern.compile(
          "(?i)://|\\.\\p{L}{2}|\\p{L}{2}\\.\\d|\\d\\.\\d+\\.\\d+\\.\\d|::|。\\p{L}|^localhost\\b");

  private Sites() {}

  /** Returns a site's top-level domain, or "other". The result is always a valid file name. */
  public static String domainOf(String site) {
    if (isName(site)) {
      return lastLabel(site);
    }
    Matcher parts = PARTS.matcher(site);
    return domainOfHost(parts.matches() ? parts.group(1) : site);
  }

  /** Returns the address with its host in lower case, or null if it is not a valid address. */
  static String tidy(String cell) {
    if (isName(cell)) {
      return lastLabel(cell) == null ? null : cell;
    }
    Matcher parts = PARTS.matcher(cell);
    if (NOT_ONE_SITE.matcher(cell).find() || !parts.matches()) {
      return null;
    }
    // Lower-case each char separately, as String.toLowerCase can add accents that a charset lacks.
    StringBuilder site = new StringBuilder(cell);
    for (int i = parts.start(1); i < parts.end(1); i++) {
      char letter = cell.charAt(i);
      site.setCharAt(i, Character.isLetter(letter) ? Character.toLowerCase(letter) : letter);
    }
    return domainOfHost(site.substring(parts.start(1), parts.end(1))) == null
        ? null
        : site.toString();
  }

  static boolean hasPartOfHost(String text) {
    return PART_OF_HOST.matcher(text).find() || (text.contains(".") && isName(text));
  }

  /** Whether this is a bare host in lower-case ASCII, as most sites are. */
  private static boolean isName(String host) {
    char before = '.';
    for (int i = 0; i < host.length(); i++) {
      char next = host.charAt(i);
      boolean inLabel =
          (next >= 'a' && next <= 'z')
              || (next >= '0' && next <= '9')
              || next == '-'
              || next == '_';
      if (!inLabel && (next != '.' || before == '.')) {
        return false;
      }
      before = next;
    }
    return !host.isEmpty();
  }

  private static String domainOfHost(String host) {
    try {
      // An international name has an ASCII form, which starts with "xn--".
      String name =
          isName(host) ? host : IDN.toASCII(host, IDN.ALLOW_UNASSIGNED).toLowerCase(Locale.ROOT);
      return isName(name) ? lastLabel(name) : IP.matcher(host).matches() ? OTHER : null;
    } catch (IllegalArgumentException notAName) {
      return null;
    }
  }

  private static String lastLabel(String name) {
    int end = name.length() - (name.endsWith(".") ? 1 : 0);
    int dot = name.lastIndexOf('.', end - 1);
    if (dot < 0) {
      return name.chars().anyMatch(Character::isLetter) ? OTHER : null;
    }
    if (Character.isLetter(name.charAt(dot + 1)) && end - dot <= 64) {
      return name.substring(dot + 1, end);
    }
    return IP.matcher(name).matches() ? OTHER : null;
  }
}

package dev.partwise.check.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes {@code _partwise.txt} in {@code expected/}, which lists the record types and
 * line endings of the other files. A file that is not listed there is compared by its lines alone.
 */
public final class RecordTypesFile {
  /**
   * The file's name starts with an underscore, so that Hadoop skips the file when {@code expected/}
   * is another job's input.
   */
  public static final String NAME = "_partwise.txt";

  private static final int VERSION = 2;
  private static final String HEADING =
      "# The types and line ends of the files beside this one, as hadoop:record found them.\n";
  private static final Pattern ENTRY = Pattern.compile("(?i)(version|file)\\s*:\\s*(.*)");
  private static final Pattern FACT = Pattern.compile("-\\s*(.*)");

  private RecordTypesFile() {}

  /**
   * Returns the record types or line endings of each listed file, by the file's name in {@code
   * expected/}.
   */
  public static Map<String, List<String>> read(Path file) throws IOException {
    Map<String, List<String>> forms = new HashMap<>();
    List<String> facts = null;
    boolean afterAName = false;
    int number = 0;
    for (String typed :
        new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "").lines().toList()) {
      String line = typed.strip();
      number++;
      Matcher entry = ENTRY.matcher(line);
      Matcher fact = FACT.matcher(line);
      if (entry.matches() && entry.group(1).equalsIgnoreCase("version")) {
        requireKnown(entry.group(2), file);
      } else if (entry.matches()) {
        // In _partwise.txt, several "file:" lines in a row share the list of record types and
        // line endings that follows them.
        facts = afterAName ? requireNonNull(facts) : new ArrayList<>();
        forms.put(unescaped(entry.group(2)), facts);
        afterAName = true;
      } else if (fact.matches() && facts != null) {
        facts.add(unescaped(fact.group(1)));
        afterAName = false;
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        throw new IOException(
            file
                + ":"
                + number
                + " is neither a \"file: NAME\" line nor a \"- FACT\" line that follows such a line: "
                + line
                + ". Correct it, or delete the file and record again.");
      }
    }
    return forms;
  }

  /**
   * Returns the content of {@code _partwise.txt}, or empty if no file has record types or line
   * endings to list.
   *
   * @param forms the record types or line endings of each file, by its name in {@code expected/}
   */
  public static Optional<String> textFor(Map<String, List<String>> forms) {
    Map<List<String>, List<String>> names = new LinkedHashMap<>();
    new TreeMap<>(forms)
        .forEach(
            (name, form) -> names.computeIfAbsent(form, unused -> new ArrayList<>()).add(name));
    names.remove(List.<String>of());
    StringBuilder text = new StringBuilder(HEADING + "version: " + VERSION + "\n");
    names.forEach(
        (form, alike) -> {
          text.append('\n');
          alike.forEach(name -> text.append("file: ").append(escaped(name)).append('\n'));
          form.forEach(fact -> text.append("- ").append(escaped(fact)).append('\n'));
        });
    return names.isEmpty() ? Optional.empty() : Optional.of(text.toString());
  }

  private static void requireKnown(String version, Path file) throws IOException {
    if (!version.equals(Integer.toString(VERSION))) {
      throw new IOException(
          file
              + " has the format version "
              + version
              + ", and this release of the plugin reads up to "
              + VERSION
              + ". Use the release that recorded it, or a later one.");
    }
  }

  /**
   * Percent-encodes line breaks, control characters and leading or trailing spaces, so that the
   * text is stored on one line without loss.
   */
  private static String escaped(String text) {
    return Pattern.compile("[%\\p{C}\\p{Zl}\\p{Zp}]|^\\p{Z}|\\p{Z}$")
        .matcher(text)
        .replaceAll(
            match ->
                HexFormat.of()
                    .withPrefix("%")
                    .withUpperCase()
                    .formatHex(match.group().getBytes(UTF_8)));
  }

  private static String unescaped(String text) {
    return Pattern.compile("(%\\p{XDigit}{2})+")
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(URLDecoder.decode(match.group(), UTF_8)));
  }
}

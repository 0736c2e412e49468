package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;

/**
 * Decodes the keys or the values of a SequenceFile as objects. Fields that an object's {@code
 * toString} omits are appended to the record's line as {@code HiddenValues}, so that they are
 * compared too.
 */
final class ObjectColumn implements SequenceFiles.Column {
  /** The classes whose {@code toString} shows their whole value. */
  private static final Pattern SIMPLE =
      Pattern.compile(
          "org\\.apache\\.hadoop\\.io\\.(Null|Boolean|Bytes?|Short|V?Int|V?Long|Float|Double)Writable|java\\.lang\\.(?!String|Character)\\w+");

  private static final Pattern ESCAPES = Pattern.compile("[\t\n\r]|\\\\[nr]");
  private static final List<Pattern> SEPARATORS =
      Stream.of("\t", ", ?", ";", ":", "\\|", " ").map(Pattern::compile).toList();

  private final String name;
  private final Class<?> type;
  private final boolean isSimple;
  private final boolean isText;
  private final boolean endsAtATab;
  private final ObjectState state;

  ObjectColumn(String name, Class<?> type, boolean endsAtATab) {
    this.name = name;
    this.type = type;
    this.isSimple = SIMPLE.matcher(type.getName()).matches();
    this.isText = type == Text.class || type == String.class;
    this.endsAtATab = endsAtATab;
    this.state = new ObjectState(type);
  }

  @Override
  public List<String> types() {
    List<String> fields =
        isSimple || isText || type.getName().startsWith("org.apache.hadoop.")
            ? List.of()
            : state.fieldsOf(type).stream()
                .filter(
                    field ->
                        !field.getDeclaringClass().getName().startsWith("org.apache.hadoop.io."))
                .map(field -> field.getType().getSimpleName())
                .toList();
    return List.of(name + ": " + type.getName() + (fields.isEmpty() ? "" : " " + fields));
  }

  /**
   * Returns whether a type prints the same in every time zone and locale, as numbers and {@code
   * Text} do.
   *
   * @param line a description of the type, as returned by {@link #types}
   */
  static boolean isPlainType(String line) {
    String type = line.substring(line.indexOf(' ') + 1);
    return SIMPLE.matcher(type).matches() || type.equals(Text.class.getName());
  }

  @Override
  public String text(Object field, RecordLine line) {
    // Read the fields before calling toString, which may change them by filling a cache.
    List<ObjectState.Part> parts = isSimple || isText ? List.of() : state.partsOf(field);
    String raw = StoredText.raw(field);
    if (isText) {
      hideEscapes(raw, line);
    } else if (!parts.isEmpty()) {
      hide(parts, new String(raw.getBytes(ISO_8859_1), UTF_8), line);
    }
    return raw;
  }

  /**
   * Appends a note to the record's line if the text alone would be ambiguous there: a tab in a key
   * looks like the separator, and a literal {@code \n} looks like an escaped line feed.
   */
  private void hideEscapes(String text, RecordLine line) {
    if (text.contains("\\n") || text.contains("\\r") || (endsAtATab && text.indexOf('\t') >= 0)) {
      line.hide(
          name + ".has",
          Json.string(
              ESCAPES
                  .matcher(text)
                  .results()
                  .map(MatchResult::group)
                  .collect(Collectors.joining())));
    }
  }

  /**
   * Appends a field's exact value to the record's line if the {@code toString} text omits the field
   * or shows it inexactly. Two different records therefore never get the same line.
   */
  private void hide(List<ObjectState.Part> parts, String text, RecordLine line) {
    Iterator<String> columns =
        columns(text, parts.stream().filter(ObjectState.Part::printed).count()).iterator();
    for (ObjectState.Part part : parts) {
      String label = part.name().isEmpty() ? name : name + "." + part.name();
      if (!part.printed()) {
        line.hide(label, part.exact());
        continue;
      }
      String column = columns.hasNext() ? columns.next() : null;
      String found = labelled(part.name(), text).orElse(column);
      if (found == null || !found.equals(part.plain()) || RecordLine.isUnclear(found)) {
        line.restate(label, part.exact());
      }
    }
  }

  private static List<String> columns(String text, long count) {
    if (count == 1) {
      return List.of(text);
    }
    for (Pattern separator : SEPARATORS) {
      String[] columns = separator.split(text, -1);
      if (columns.length == count) {
        return List.of(columns);
      }
    }
    return List.of();
  }

  /**
   * Returns the value that follows a field's name in the text, such as {@code york} for the field
   * {@code store} in {@code Sale{store='york', cents=1999}}.
   */
  private static Optional<String> labelled(String field, String text) {
    int label = field.isEmpty() ? -1 : text.indexOf(field + "=");
    if (label < 0) {
      return Optional.empty();
    }
    int start = label + field.length() + 1;
    start += text.startsWith("'", start) ? 1 : 0;
    int end = start;
    while (end < text.length() && ",'}])\t".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return Optional.of(text.substring(start, end));
  }
}

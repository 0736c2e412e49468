package dev.partwise.worker.output;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.avro.Schema;

/**
 * Describes an Avro schema as text. Docs, defaults and aliases are omitted, since they do not
 * affect the records.
 */
final class AvroTypes {
  private final Set<String> named = new HashSet<>();
  private final Deque<Schema> waiting = new ArrayDeque<>();

  private AvroTypes() {}

  /**
   * Describes a schema as lines of text. The first line gives the schema's type. Then each field of
   * each record type in the schema gets a line.
   *
   * @param subject the label of the first line
   */
  static List<String> of(String subject, Schema schema) {
    AvroTypes types = new AvroTypes();
    List<String> lines = new ArrayList<>(List.of(subject + ": " + types.text(schema)));
    while (!types.waiting.isEmpty()) {
      Schema record = types.waiting.remove();
      for (Schema.Field field : record.getFields()) {
        lines.add(record.getFullName() + "." + field.name() + ": " + types.text(field.schema()));
      }
    }
    return lines;
  }

  /**
   * Reads a numeric property from the schema's JSON text, because Avro versions have no common
   * method for that.
   */
  static int number(Schema schema, String property) {
    return Pattern.compile('"' + property + "\":(\\d+)")
        .matcher(schema.toString())
        .results()
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .findFirst()
        .orElse(0);
  }

  private String text(Schema schema) {
    String meaning = schema.getProp("logicalType");
    if ("decimal".equals(meaning)) {
      meaning += "(" + number(schema, "precision") + "," + number(schema, "scale") + ")";
    }
    return storedAs(schema) + (meaning == null ? "" : " as " + meaning);
  }

  private String storedAs(Schema schema) {
    return switch (schema.getType()) {
      case RECORD -> {
        if (named.add(schema.getFullName())) {
          waiting.add(schema);
        }
        yield schema.getFullName();
      }
      case UNION -> schema.getTypes().stream().map(this::text).collect(Collectors.joining(" or "));
      case ARRAY -> "array<" + text(schema.getElementType()) + ">";
      case MAP -> "map<" + text(schema.getValueType()) + ">";
      case ENUM -> "enum " + schema.getFullName() + " " + schema.getEnumSymbols();
      case FIXED -> "fixed(" + schema.getFixedSize() + ") " + schema.getFullName();
      default -> schema.getName();
    };
  }
}

package dev.partwise.worker.output;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/**
 * Describes a Parquet schema as text that is the same for all of Parquet's layouts for lists and
 * maps.
 */
final class ParquetTypes {
  private ParquetTypes() {}

  /** Returns a line for each field. */
  static List<String> of(GroupType record) {
    return record.getFields().stream().map(field -> field.getName() + ": " + field(field)).toList();
  }

  static boolean isList(Type type) {
    return type.getLogicalTypeAnnotation()
        instanceof LogicalTypeAnnotation.ListLogicalTypeAnnotation;
  }

  static boolean isMap(Type type) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    return meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
        || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
  }

  /**
   * Returns whether a list wraps each item in a group. Older writers repeat the item directly; the
   * tests here are the compatibility rules of Parquet's specification.
   */
  static boolean wrapsItems(GroupType list) {
    Type repeated = list.getType(0);
    return !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  private static String field(Type type) {
    return switch (type.getRepetition()) {
      case REQUIRED -> value(type);
      case OPTIONAL -> "optional " + value(type);
      case REPEATED -> "list<" + value(type) + ">";
    };
  }

  private static String value(Type type) {
    if (type.isPrimitive()) {
      PrimitiveType primitive = type.asPrimitiveType();
      LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
      boolean fixed =
          primitive.getPrimitiveTypeName() == PrimitiveType.PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY;
      return (fixed
              ? "fixed(" + primitive.getTypeLength() + ")"
              : primitive.getPrimitiveTypeName().name().toLowerCase(Locale.ROOT))
          + (meaning == null ? "" : " as " + meaning);
    }
    GroupType group = type.asGroupType();
    if (isList(type)) {
      return wrapsItems(group)
          ? "list<" + field(group.getType(0).asGroupType().getType(0)) + ">"
          : field(group.getType(0));
    }
    return isMap(type)
        ? group.getType(0).asGroupType().getFields().stream()
            .map(ParquetTypes::field)
            .collect(Collectors.joining(", ", "map<", ">"))
        : "{" + String.join(", ", of(group)) + "}";
  }
}

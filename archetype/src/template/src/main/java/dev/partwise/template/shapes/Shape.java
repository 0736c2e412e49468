package dev.partwise.template.shapes;

/** A line has too many fields, too few, or the right number. The output files follow this order. */
enum Shape {
  TOO_LONG,
  TOO_SHORT,
  RIGHT;

  static Shape of(int fields, int rightFields) {
    return fields > rightFields ? TOO_LONG : fields < rightFields ? TOO_SHORT : RIGHT;
  }
}

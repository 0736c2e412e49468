package dev.partwise.template.shapes;

/** Whether a line has too many fields, too few or the right number, in output file order. */
enum Shape {
  TOO_LONG,
  TOO_SHORT,
  RIGHT;

  static Shape of(int fields, int rightFields) {
    return fields > rightFields ? TOO_LONG : fields < rightFields ? TOO_SHORT : RIGHT;
  }
}

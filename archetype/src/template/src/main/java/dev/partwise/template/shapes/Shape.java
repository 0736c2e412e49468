package dev.partwise.template.shapes;

/** How a line's number of fields compares with the right one. The order is that of the files. */
enum Shape {
  TOO_LONG,
  TOO_SHORT,
  RIGHT;

  static Shape of(int fields, int rightFields) {
    return fields > rightFields ? TOO_LONG : fields < rightFields ? TOO_SHORT : RIGHT;
  }
}

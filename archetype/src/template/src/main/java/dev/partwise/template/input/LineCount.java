package dev.partwise.template.input;

/** Every line of the input is counted as exactly one of these. */
public enum LineCount {
  RECORDS,
  BLANK_LINES,
  HEADER_LINES,
  REJECTED_LINES
}

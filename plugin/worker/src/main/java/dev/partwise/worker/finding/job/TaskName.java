package dev.partwise.worker.finding.job;

/** Identifies a map or reduce task of a job. All attempts of a task have the same name. */
record TaskName(boolean isMap, int number) {

  @Override
  public String toString() {
    return (isMap ? "map " : "reduce ") + number;
  }

  /** Returns the suffix that Hadoop gives to this task's output files, such as {@code -r-00002}. */
  String fileSuffix() {
    return "-%s-%05d".formatted(isMap ? "m" : "r", number);
  }
}

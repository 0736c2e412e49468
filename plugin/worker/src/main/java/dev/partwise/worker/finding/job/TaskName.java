package dev.partwise.worker.finding.job;

/** A task of a job, whichever attempt at it is meant. */
record TaskName(boolean isMap, int number) {

  @Override
  public String toString() {
    return (isMap ? "map " : "reduce ") + number;
  }

  /** Returns how Hadoop ends the names of this task's files, as in {@code -r-00002}. */
  String fileSuffix() {
    return "-%s-%05d".formatted(isMap ? "m" : "r", number);
  }
}

package dev.partwise.worker.hooks.observe;

/** A task of a job, whichever attempt at it is meant. */
record TaskName(boolean isMap, int number) {

  @Override
  public String toString() {
    return (isMap ? "map " : "reduce ") + number;
  }
}

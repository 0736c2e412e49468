package com.acme;

/** Stands outside Partwise's packages, whose frames are never taken for the user's code. */
public final class MeanReducer {
  private MeanReducer() {}

  /** Gets no value in its second loop, since Hadoop gives them only once. */
  public static int sumAndThenCount(Iterable<Integer> values) {
    int sum = 0;
    for (int value : values) {
      sum += value;
    }
    int count = 0;
    for (int value : values) {
      count += value == 0 ? 0 : 1;
    }
    return sum / Math.max(1, count);
  }
}

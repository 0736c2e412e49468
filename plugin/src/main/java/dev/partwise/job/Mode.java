package dev.partwise.job;

/** Where jobs run. */
public enum Mode {
  LOCAL,
  MINICLUSTER,
  CLUSTER
}

package dev.partwise.protocol;

/** Where jobs run. */
public enum Mode {
  LOCAL,
  MINICLUSTER,
  CLUSTER;
}

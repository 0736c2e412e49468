package dev.partwise.protocol;

/** Where a driver's jobs run: in Hadoop's local mode, on a mini cluster, or on a real cluster. */
public enum Mode {
  LOCAL,
  MINICLUSTER,
  CLUSTER;
}

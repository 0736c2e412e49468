package com.acme.profiled;

/** A line with a user and a number of bytes. */
final class Hit {
  final String user;
  final long bytes;

  private Hit(String user, long bytes) {
    this.user = user;
    this.bytes = bytes;
  }

  static Hit parse(String line) {
    String[] fields = line.split("\t");
    String bytes = fields[1];
    return new Hit(fields[0], Long.parseLong(bytes));
  }

  static long add(long sum, long bytes) {
    return Math.addExact(sum, bytes);
  }
}

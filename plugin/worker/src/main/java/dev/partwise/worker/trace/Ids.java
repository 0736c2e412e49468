package dev.partwise.worker.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Computes the 64-bit ids of traced records by hashing. The task that writes a record and the task
 * that reads it thus get the same id without having to communicate.
 */
final class Ids {
  private Ids() {}

  static long of(long first, long second) {
    // Combine the two numbers, and then mix their bits with the final step of MurmurHash3.
    long bits = first * 0x9E3779B97F4A7C15L + second + 1;
    bits = (bits ^ (bits >>> 33)) * 0xFF51AFD7ED558CCDL;
    bits = (bits ^ (bits >>> 33)) * 0xC4CEB9FE1A85EC53L;
    return bits ^ (bits >>> 33);
  }

  static long of(long seed, byte[] bytes, int start, int end) {
    long id = seed;
    for (int i = start; i < end; i++) {
      id = of(id, bytes[i]);
    }
    return id;
  }

  static long of(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return of(0, bytes, 0, bytes.length);
  }
}

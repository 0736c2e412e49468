package com.acme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** What starting JUnit costs, which is taken off the others. */
class NoTest {
  @Test
  void starts() {
    assertEquals("com.acme", getClass().getPackageName());
  }
}

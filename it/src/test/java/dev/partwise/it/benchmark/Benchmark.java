package dev.partwise.it.benchmark;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/**
 * Measures Partwise against other ways to run the same jobs. It runs only on request: {@code mvn
 * verify -DskipTests -Dit.test=Benchmark}, or {@code Benchmark#five} for one section.
 *
 * <p>Wrong output fails the benchmark. A missed time target is only printed, because timing also
 * depends on the machine.
 */
class Benchmark {
  @AfterAll
  static void summarize() {
    Race.printTargets();
  }

  @Test
  void five() throws Exception {
    SmallJobs.five();
  }

  @Test
  void libraries() throws Exception {
    for (Library library : Library.values()) {
      SmallJobs.withA(library);
    }
  }

  @Test
  void fifty() throws Exception {
    SmallJobs.fifty();
  }

  @Test
  void rehearse() throws Exception {
    SmallJobs.rehearse();
  }

  @Test
  void watch() throws Exception {
    Saving.compare();
  }

  @Test
  void watchWithALibrary() throws Exception {
    Saving.compareWithALibrary();
  }

  @Test
  void junit() throws Exception {
    UnitTests.compare();
  }

  @Test
  void realData() throws Exception {
    new RealData("orders", 1_000_000, null).race(3);
    new RealData("orders", 10_000_000, "-Xmx512m").race(1);
  }

  @Test
  void profile() throws Exception {
    new RealData("profile", 1_000_000, null).raceProfile(3);
    new RealData("profile", 10_000_000, "-Xmx512m").raceProfile(1);
  }

  @Test
  void large() throws Exception {
    new LargeJobs().compare();
  }

  @Test
  void tenfold() throws Exception {
    new Limits("tenfold").tenfold();
  }

  @Test
  void extremes() throws Exception {
    new Limits("extremes").extremes();
  }
}

package dev.partwise.worker.finding.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CyclesTest {
  private static final List<Integer> EXTREMES = List.of(-2_000_000_000, 0, 2_000_000_000);

  @Test
  void anOverflowMakesACycle() {
    assertThat(Cycles.find(EXTREMES, (x, y) -> x - y)).containsExactlyElementsOf(EXTREMES);
  }

  @Test
  void anOrderHasNoneHoweverItsKeysArrive() {
    List<Integer> keys = new Random(1).ints(500).boxed().toList();

    assertThat(Cycles.find(keys, Integer::compare)).isEmpty();
  }

  @Test
  void tiesThatAreBrokenOneWayAreNoCycle() {
    assertThat(Cycles.find(List.of(1, 2, 3, 11, 12), (x, y) -> x / 10 < y / 10 ? -1 : 1)).isEmpty();
  }

  @Test
  void aShuffleIsNoCycle() {
    Random random = new Random(1);
    List<Integer> keys = IntStream.range(0, 40).boxed().toList();

    assertThat(Cycles.find(keys, (x, y) -> random.nextBoolean() ? 1 : -1)).isEmpty();
  }
}

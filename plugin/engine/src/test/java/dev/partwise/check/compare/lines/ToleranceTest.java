package dev.partwise.check.compare.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.WithSampleRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/**
 * Tests a tolerance combined with {@code <order>any</order>}, where sorting alone would pair the
 * wrong lines.
 */
class ToleranceTest extends WithSampleRun {
  @BeforeEach
  void anyOrder() {
    run.rules("<order>any</order><tolerance>1</tolerance>");
  }

  @Test
  void anEqualLineIsNotAlwaysThePartner() throws IOException {
    assertThat(run.both("a", "1\n2\n", "3\n2\n").findings()).isEmpty();
    assertThat(run.both("a", "1\n1\n", "3\n2\n").verify().failed()).isTrue();
  }

  @RepeatedTest(40)
  void agreesWithTryingEveryPairing(RepetitionInfo repetition) throws IOException {
    Random random = new Random(repetition.getCurrentRepetition());
    List<int[]> expected = new ArrayList<>();
    List<int[]> actual = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      int[] point = {random.nextInt(5), random.nextInt(5)};
      int reach = i < 2 ? 2 : 1;
      expected.add(point);
      actual.add(Arrays.stream(point).map(x -> x + random.nextInt(-reach, reach + 1)).toArray());
    }
    Collections.shuffle(actual, random);

    assertThat(run.both("a", text(expected), text(actual)).verify().failed())
        .isEqualTo(!canPair(expected, actual));
  }

  @Test
  void roundingErrorsInALeadingColumnDoNotUpsetALargeFile() throws IOException {
    StringBuilder expected = new StringBuilder();
    StringBuilder actual = new StringBuilder();
    Random random = new Random(1);
    for (int i = 0; i < 30_000; i++) {
      expected.append("0.3\t").append(10 * i).append('\n');
      actual.append(0.3 + random.nextGaussian() / 1e9).append('\t').append(10 * (29_999 - i));
      actual.append('\n');
    }

    assertThat(run.both("a", expected.toString(), actual.toString()).findings()).isEmpty();
  }

  private static boolean canPair(List<int[]> expected, List<int[]> actual) {
    for (int[] candidate : actual) {
      int[] first = expected.get(0);
      List<int[]> others = new ArrayList<>(actual);
      others.remove(candidate);
      if (Math.abs(first[0] - candidate[0]) <= 1
          && Math.abs(first[1] - candidate[1]) <= 1
          && canPair(expected.subList(1, expected.size()), others)) {
        return true;
      }
    }
    return actual.isEmpty();
  }

  private static String text(List<int[]> points) {
    return points.stream().map(p -> p[0] + "\t" + p[1] + "\n").collect(Collectors.joining());
  }
}

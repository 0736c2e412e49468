package dev.partwise.worker.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.worker.finding.probe.SamplingSchedule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class DisplayTextTest {
  @SuppressWarnings("unused") // DisplayText reads the fields by reflection.
  private static final class Touchy {
    private final Text name = new Text("york");
    private final Set<Integer> seen = new LinkedHashSet<>(List.of(9, 1));
    private final int[] sums = {1, 2};
    private final transient int cache = 7;

    @Override
    public String toString() {
      throw new AssertionError("The user's code was called");
    }
  }

  @Test
  void fieldsAreShownWithoutTheUsersCode() {
    assertThat(DisplayText.show(new Touchy())).isEqualTo("{name=york, seen=[1, 9], sums=[1, 2]}");
    assertThat(DisplayText.show(new ArrayList<>(List.of(new Touchy())))).startsWith("[{name=york");
  }

  @Test
  void aSimpleWritableIsItsValue() {
    assertThat(DisplayText.show(new IntWritable(5))).isEqualTo("5");
  }

  @Test
  void aRecordThatHoldsItselfComesToAnEnd() {
    List<Object> loop = new ArrayList<>();
    loop.addAll(Collections.nCopies(1_000, loop));

    assertThat(DisplayText.show(loop)).hasSizeLessThan(210);
  }

  @Test
  void theSampleHardlyGrowsWithTheInput() {
    SamplingSchedule sampler = new SamplingSchedule();

    assertThat(IntStream.range(0, 100).filter(i -> sampler.takes()).count()).isEqualTo(100);
    assertThat(IntStream.range(0, 3_000_000).filter(i -> sampler.takes()).count())
        .isBetween(100L, 200L);
  }
}

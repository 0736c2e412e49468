package dev.partwise.goal.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.TraceEvent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineageTest {
  @TempDir private Path folder;

  @Test
  void linksAreFollowedBothWaysInWhateverOrderTheyWereWritten() throws IOException {
    assertThat(reached(3, new long[] {4, 5, 3, 4, 2, 3, 1, 2, 6, 7}))
        .containsExactly(1L, 2L, 3L, 4L, 5L);
  }

  @Test
  void recordsThatOnlyShareASourceOrAResultAreLeftOut() throws IOException {
    assertThat(reached(2, new long[] {1, 2, 1, 4, 2, 3, 5, 3})).containsExactly(1L, 2L, 3L);
  }

  @Test
  void aSetKeepsItsIdsAsItGrows() throws IOException {
    long[] ids = new Random(1).longs(10_000).toArray();
    IdSet set = new IdSet(folder.resolve("ids"));

    assertThat(LongStream.of(ids).limit(5_000).filter(set::add).count()).isEqualTo(5_000);
    assertThat(set.add(ids[0])).isFalse();
    assertThat(LongStream.of(ids).filter(set::contains).toArray())
        .isEqualTo(Arrays.copyOf(ids, 5_000));
  }

  private List<Long> reached(long start, long[] pairs) throws IOException {
    ByteBuffer edges = ByteBuffer.allocate(pairs.length * Long.BYTES);
    edges.asLongBuffer().put(pairs);
    Files.write(folder.resolve(TraceEvent.EDGES), edges.array());
    Lineage lineage = new Lineage(List.of(folder));
    lineage.start(start);
    lineage.follow();
    return LongStream.of(pairs).distinct().sorted().filter(lineage::has).boxed().toList();
  }
}

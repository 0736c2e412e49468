package dev.partwise.check.compare.sort;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SorterTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1000, 500_000, Integer.MAX_VALUE})
  void sortsWithinAnyBudgetAndLeavesNoFiles(int budget) throws IOException {
    Random random = new Random(1);
    List<Entry> entries = new ArrayList<>();
    List<Entry> sorted = new ArrayList<>();
    try (Sorter sorter = new Sorter(folder, budget)) {
      for (int i = 0; i < 5000; i++) {
        byte[] bytes = new byte[i % 1000 == 0 ? 100_000 : random.nextInt(4)];
        random.nextBytes(bytes);
        String key = new String(bytes, ISO_8859_1);
        entries.add(new Entry(key, random.nextBoolean() ? key : "line " + i, i % 3, i));
        sorter.add(entries.get(i));
      }
      Cursor cursor = sorter.sorted();
      for (Entry entry; (entry = cursor.next()) != null; ) {
        sorted.add(entry);
      }
    }

    assertThat(sorted).isEqualTo(entries.stream().sorted().toList());
    assertThat(folder).isEmptyDirectory();
  }
}

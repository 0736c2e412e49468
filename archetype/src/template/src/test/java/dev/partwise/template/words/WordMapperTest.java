package dev.partwise.template.words;

import dev.partwise.junit.MapperTester;
import org.junit.jupiter.api.Test;

class WordMapperTest {
  @Test
  void writesEachWordInOneForm() {
    MapperTester.of(new WordMapper())
        .lines("Café, or cafe\u0301?")
        .run()
        .assertRecords("café\t1", "or\t1", "café\t1");
  }
}

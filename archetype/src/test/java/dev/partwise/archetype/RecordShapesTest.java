package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.RECORD_SHAPES;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordShapesTest extends LocalHadoop {
  @Test
  void emptyFieldsCountAndLineEndsDoNot() throws Exception {
    assertThat(run(RECORD_SHAPES, BOM + "a\tb\t\r\n  \r\n\t\t\t\r\ntitle\r\n").records())
        .isEqualTo(
            Map.of(
                "part-r-00000",
                List.of("\t\t\t"),
                "part-r-00001",
                List.of("title"),
                "part-r-00002",
                List.of("a\tb\t")));
  }

  @Test
  void wrongSeparatorIsNamedAndTheOutputStays() throws Exception {
    Result result = run(RECORD_SHAPES, "a,b,c\n");
    assertThat(result.failure()).contains("shapes.separator");
    assertThat(result.files()).containsEntry("part-r-00001", List.of("a,b,c"));
  }

  @Test
  void oneFieldNeedsNoSeparator() throws Exception {
    assertThat(run(RECORD_SHAPES, "a\n", "shapes.fields=1").records())
        .containsOnlyKeys("part-r-00002");
  }

  @Test
  void halfACharacterIsNoSeparator() throws Exception {
    // In GBK, the second byte of 億 is that of |.
    String line = bytesOf("億|b|c", Charset.forName("GBK"));
    assertThat(run(RECORD_SHAPES, line, "shapes.separator=|", "input.charset=GBK").records())
        .isEqualTo(Map.of("part-r-00002", List.of(line)));
  }

  @Test
  void aBadOptionIsNamed() throws Exception {
    assertThat(run(RECORD_SHAPES, "a\n", "shapes.fields=0").failure())
        .contains("shapes.fields", "1 or more");
  }
}

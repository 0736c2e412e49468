package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.PATENTS_BY_COUNTRY;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatentsByCountryTest extends LocalHadoop {
  @Test
  void findsTheCountryBehindQuotesInAnyCase() throws Exception {
    List<String> us =
        List.of("1,\"a,\"\"b;\",1096,,\"US\"", "2,1963,1096,,us", "3,5\" disk,1096,,US,caf\u00e9");
    String unknown = "4,1963,1096,,\"\",\"IN\"";
    Result result =
        run(
            PATENTS_BY_COUNTRY,
            "\"PATENT\",\"GYEAR\",\"GDATE\",\"APPYEAR\",\"COUNTRY\",\"POSTATE\"\n"
                + String.join("\n", us)
                + "\n"
                + unknown);
    assertThat(result.files())
        .isEqualTo(Map.of("US/part-m-00000", us, "unknown/part-m-00000", List.of(unknown)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Patents granted in the US in 1963",
        "Patent list,,,,,,",
        "sep=,",
        "-,(year),-,-,,-"
      })
  void titleIsNoPatent(String title) throws Exception {
    assertThat(run(PATENTS_BY_COUNTRY, title + "\n1,1963,1096,,FR\n").records())
        .containsOnlyKeys("FR");
  }

  @Test
  void noValueNamesAnotherPath() throws Exception {
    List<String> damaged =
        new ArrayList<>(
            List.of("1,1963,1096", "a,b,c,d,../x", "1 1963 1096  US IN", "1,1963,1096,,US,\"open"));
    Stream.of("../x", "_x", "a:b", "..", ".x", "/x", "COUNTRY", "U1")
        .forEach(country -> damaged.add("1,1963,1096,," + country));
    Path input =
        Files.writeString(
            folder.resolve("in.txt"), String.join("\n", damaged) + "\n1,1963,1096,,FR\n");
    Path parent = newFolder();
    Result result = run(PATENTS_BY_COUNTRY, input, parent.resolve("out"), KEEP);
    assertThat(result.rejected(2)).containsExactlyInAnyOrderElementsOf(damaged);
    assertThat(Result.filesIn(parent))
        .containsOnlyKeys("out/_SUCCESS", "out/FR/part-m-00000", "out/_rejected/part-m-00000");
  }

  @Test
  void followsAnotherColumnAndStaysMapOnly() throws Exception {
    Result result =
        run(PATENTS_BY_COUNTRY, "name,country\nwidget,de\n", "patents.column=2", REDUCES + 3);
    assertThat(result.files()).isEqualTo(Map.of("DE/part-m-00000", List.of("widget,de")));
  }

  @Test
  void spacesCannotShowThatTheStateHasMovedUp() throws Exception {
    assertThat(run(PATENTS_BY_COUNTRY, "1 1963 1096  US IN\n").failure())
        .contains("spaces cannot show an empty field");
  }
}

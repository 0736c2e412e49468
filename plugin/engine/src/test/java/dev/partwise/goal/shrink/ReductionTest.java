package dev.partwise.goal.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever lines are needed and wherever they lie, the result has them and cannot lose one. */
class ReductionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
  void plantedLinesAreFound(long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    Path data = Files.createDirectory(folder.resolve("data"));
    List<String> all = new ArrayList<>();
    for (int file = random.nextInt(1, 4); file > 0; file--) {
      StringBuilder text = new StringBuilder();
      String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
      for (int line = 0, lines = random.nextInt(2, 300); line < lines; line++) {
        all.add(file + ":" + line);
        text.append(file + ":" + line).append(end);
      }
      Files.writeString(data.resolve(file + ".txt"), text);
    }
    List<String> planted = random.ints(5, 0, all.size()).mapToObj(all::get).toList();
    // The last line is needed only as long as the one before it is there.
    Predicate<List<String>> holds =
        lines ->
            lines.containsAll(planted.subList(0, 3))
                && (!lines.contains(planted.get(3)) || lines.contains(planted.get(4)));
    LargeInput input = new LargeInput(data.toString(), folder.resolve("scratch"), pairs -> {});
    Reduction reduction =
        new Reduction(input, choice -> holds.test(linesOf(input, choice)), () -> false);

    reduction.run(List.of());

    List<String> kept = linesOf(input, reduction.best());
    assertThat(holds).accepts(kept);
    assertThat(kept)
        .isSortedAccordingTo(
            Comparator.comparing(
                (String line) -> line.charAt(0) * 1000 + Integer.parseInt(line.substring(2))));
    for (String line : kept) {
      assertThat(holds)
          .as(line)
          .rejects(kept.stream().filter(other -> !other.equals(line)).toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,amount    | 7,fig     | true",
        "q1,q2        | 7,8       | true",
        "customer     | c7        | true",
        "'#Version 1' | 7,fig     | true",
        "6,plum       | 7,fig     | false",
        "to be or     | not to be | false"
      })
  void aFirstLineThatIsNotNeededStaysOnlyAsAHeader(String first, String other, boolean stays)
      throws IOException {
    Path file = Files.write(folder.resolve("a.txt"), List.of(first, other, other, "culprit"));
    LargeInput input = new LargeInput(file.toString(), folder.resolve("scratch"), pairs -> {});
    Reduction reduction =
        new Reduction(input, choice -> linesOf(input, choice).contains("culprit"), () -> false);

    reduction.run(List.of());

    assertThat(linesOf(input, reduction.best()))
        .isEqualTo(stays ? List.of(first, "culprit") : List.of("culprit"));
  }

  @Test
  void filesThatDoNotMatterGoBeforeAnyIsRewritten() throws IOException {
    Path data = Files.createDirectory(folder.resolve("data"));
    for (int file = 0; file < 8; file++) {
      Files.writeString(data.resolve(file + ".txt"), (file + "\n").repeat(100 + 50 * file));
    }
    LargeInput input = new LargeInput(data.toString(), folder.resolve("scratch"), pairs -> {});
    List<InputSubset> tried = new ArrayList<>();
    Reduction reduction =
        new Reduction(
            input,
            choice -> tried.add(choice) && linesOf(input, choice).contains("5"),
            () -> tried.size() >= 4);

    reduction.run(List.of());

    assertThat(linesOf(input, reduction.best())).hasSize(350).containsOnly("5");
    assertThat(Folders.entries(folder.resolve("part"))).hasSize(1);
  }

  private List<String> linesOf(LargeInput input, InputSubset choice) throws IOException {
    input.write(choice, folder.resolve("part"));
    List<String> lines = new ArrayList<>();
    for (Path file : Folders.entries(folder.resolve("part")).stream().sorted().toList()) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }
}

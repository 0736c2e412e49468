package dev.partwise.goal.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.InputHints;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeInputTest {
  @TempDir private Path root;

  @Test
  void linesEndWhereHadoopEndsThemAndKeepTheirBytes() throws IOException {
    write("in/a.txt", "one\r\ntw\u00e9\rthree\n\nfive");
    LargeInput input = open("in");

    assertThat(input.everything().size()).isEqualTo(5);
    assertThat(part(input, 1, 3, 4)).containsOnly(Map.entry("a.txt", "tw\u00e9\r\nfive"));
  }

  @Test
  void aLineEndMayLieAcrossTwoBlocks() throws IOException {
    write("in/a.txt", "x".repeat((1 << 16) - 1) + "\r\nlast\n");
    LargeInput input = open("in");

    assertThat(input.everything().size()).isEqualTo(2);
    assertThat(part(input, 1)).containsValue("last\n");
  }

  @Test
  void aBinaryFileIsKeptOrDroppedWholeAndMarkersAreNoInput() throws IOException {
    write("in/a.bin", "\0one\ntwo\n");
    write("in/b.txt", "three\n");
    write("in/_SUCCESS", "");
    LargeInput input = open("in");

    assertThat(part(input, 0)).containsOnly(Map.entry("a.bin", "\0one\ntwo\n"));
    assertThat(part(input, 1)).containsOnlyKeys("b.txt");
  }

  @Test
  void narrowingChangesNoLinesNumber() throws IOException {
    write("in/a.txt", "0\n1\n2\n3\n4\n");
    write("in/b.txt", "5\n6\n7\n8\n9\n");
    LargeInput input = open("in");

    input.narrowTo(units(1, 3, 6, 9));

    assertThat(part(input, 3, 9))
        .containsOnly(Map.entry("a.txt", "3\n"), Map.entry("b.txt", "9\n"));
  }

  @Test
  void twoMatchesOfAGlobWithOneNameAreBothKept() throws IOException {
    write("in/2023/a.txt", "old\n");
    write("in/2024/a.txt", "new\n");

    assertThat(part(open("in/*/a.txt"), 0, 1))
        .containsOnly(Map.entry("a.txt", "old\n"), Map.entry("2024-a.txt", "new\n"));
  }

  @Test
  void theSmallestGuessIsTheFailingLineWithItsHeader() throws IOException {
    write("in/a.txt", "header\n" + "fig,1\n".repeat(500) + "figs,1\nplum,2\n");

    assertThat(new Guesses(open("in"), new InputHints(List.of("a.txt:41"), List.of())).all())
        .first()
        .isEqualTo(units(0, 40));
    assertThat(new Guesses(open("in"), new InputHints(List.of(), List.of("plum", "fig"))).all())
        .as("a key that most lines have says nothing")
        .first()
        .isEqualTo(units(0, 502));
  }

  private void write(String name, String raw) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), raw, ISO_8859_1);
  }

  private LargeInput open(String location) throws IOException {
    return new LargeInput(
        root + "/" + location,
        root.resolve("scratch"),
        pairs -> {
          throw new IOException("No file is compressed");
        });
  }

  private static BitSet units(int... numbers) {
    BitSet units = new BitSet();
    IntStream.of(numbers).forEach(units::set);
    return units;
  }

  private Map<String, String> part(LargeInput input, int... units) throws IOException {
    input.write(new InputSubset(units(units), new BitSet()), root.resolve("part"));
    Map<String, String> files = new TreeMap<>();
    for (Path file : Folders.entries(root.resolve("part"))) {
      files.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
    }
    return files;
  }
}

package dev.partwise.goal.rehearse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.check.compare.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lines with which every part file of an output starts and ends, such as the header of a CSV
 * file.
 */
record PartHeaders(List<String> header, List<String> footer) {
  private static final int MOST_LINES = 10;

  /**
   * Returns the files of the run without cluster conditions, with extra header and footer lines
   * added. The run under cluster conditions may have more part files, and so more headers and
   * footers. One copy is added for each extra part file, so that the two outputs can match.
   *
   * @param folder where the files with the additional lines are written
   */
  static List<ScannedFile> addedTo(
      List<ScannedFile> plain,
      List<ScannedFile> other,
      Function<ScannedFile, String> placeOf,
      Path folder)
      throws IOException {
    List<ScannedFile> all = new ArrayList<>(plain);
    Map<String, List<ScannedFile>> few = plain.stream().collect(Collectors.groupingBy(placeOf));
    for (Map.Entry<String, List<ScannedFile>> place :
        other.stream().collect(Collectors.groupingBy(placeOf)).entrySet()) {
      List<ScannedFile> before = few.getOrDefault(place.getKey(), List.of());
      List<ScannedFile> parts = Stream.concat(before.stream(), place.getValue().stream()).toList();
      int more = place.getValue().size() - before.size();
      if (before.isEmpty()
          || more <= 0
          || parts.stream()
              .map(PartHeaders::textOf)
              .anyMatch(text -> text.binary() || text.overlong())) {
        continue;
      }
      // An ordinary record may also happen to start or end every part file. Such a record is
      // not repeated when there are more files. So limit the header and footer to the number
      // of lines that each extra part file has added to the output.
      long added = (linesIn(place.getValue()) - linesIn(before)) / more;
      List<String> frame = sharedBy(parts).lines().stream().limit(Math.max(0, added)).toList();
      // Lines that all part files share are not a header if the files contain nothing else. In
      // that case every task has repeated the same result, which must be reported as a
      // difference.
      if (!frame.isEmpty()
          && before.stream().anyMatch(file -> textOf(file).lines() > frame.size())) {
        Path lines =
            Files.writeString(
                Files.createDirectories(folder).resolve(Integer.toString(all.size())),
                (String.join("\n", frame) + "\n").repeat(more),
                ISO_8859_1);
        Set<String> names = before.stream().map(ScannedFile::name).collect(Collectors.toSet());
        ScannedFile further =
            place.getValue().stream()
                .filter(file -> !names.contains(file.name()))
                .findFirst()
                .orElseThrow();
        all.add(new ScannedFile(further.file(), TextFile.scan(lines)));
      }
    }
    return all;
  }

  private static PartHeaders sharedBy(List<ScannedFile> files) throws IOException {
    PartHeaders shared = of(files.get(0));
    for (ScannedFile file : files.subList(1, files.size())) {
      PartHeaders next = of(file);
      shared =
          new PartHeaders(
              commonStart(shared.header, next.header), commonStart(shared.footer, next.footer));
    }
    return shared;
  }

  /**
   * Returns the lines of a file that could be its header and footer: its first lines, and its last
   * lines in reverse order.
   */
  private static PartHeaders of(ScannedFile file) throws IOException {
    List<String> first = new ArrayList<>();
    Deque<String> last = new ArrayDeque<>();
    try (RawLineReader lines = new RawLineReader(List.of(Source.exact(textOf(file), List.of())))) {
      for (String line; (line = lines.next()) != null; ) {
        if (first.size() < MOST_LINES) {
          first.add(line);
        } else {
          last.removeLast();
        }
        last.addFirst(line);
      }
    }
    return new PartHeaders(first, List.copyOf(last));
  }

  private static List<String> commonStart(List<String> first, List<String> second) {
    int end = Arrays.mismatch(first.toArray(), second.toArray());
    return end < 0 ? first : first.subList(0, end);
  }

  private List<String> lines() {
    return Stream.concat(header.stream(), footer.stream()).toList();
  }

  private static long linesIn(List<ScannedFile> files) {
    return files.stream().mapToLong(file -> textOf(file).lines()).sum();
  }

  private static TextFile textOf(ScannedFile file) {
    return requireNonNull(file.text());
  }
}

package dev.partwise.check;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.compare.text.RawLineReader;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.check.compare.text.Source;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The first records of one output file. */
public record Excerpt(String file, long lines, List<String> first) {
  private static final int RECORDS = 10;

  /**
   * Returns a preview of a job's output for the reports: at most ten records in all, taken from
   * files that are evenly spread over the output.
   */
  static List<Excerpt> of(List<ScannedFile> output) throws IOException {
    List<ScannedFile> readable =
        output.stream()
            .filter(
                file ->
                    file.text() != null
                        && !file.binary()
                        && !file.isEmpty()
                        && !file.text().overlong()
                        && !OutputNames.isMapFileIndex(file.name()))
            .toList();
    int files = Math.min(RECORDS, readable.size());
    List<ScannedFile> chosen =
        IntStream.range(0, files).mapToObj(i -> readable.get(i * readable.size() / files)).toList();
    long[] shares = new long[files];
    for (int turn = 0, left = RECORDS; turn < RECORDS * files && left > 0; turn++) {
      if (shares[turn % files] < requireNonNull(chosen.get(turn % files).text()).lines()) {
        shares[turn % files]++;
        left--;
      }
    }
    List<Excerpt> excerpts = new ArrayList<>();
    for (ScannedFile file : chosen) {
      List<String> first = new ArrayList<>();
      try (RawLineReader lines = new RawLineReader(List.of(Source.shown(file)))) {
        for (String line;
            first.size() < shares[excerpts.size()] && (line = lines.next()) != null; ) {
          first.add(Raw.excerpt(line));
        }
      }
      excerpts.add(new Excerpt(file.name(), requireNonNull(file.text()).lines(), first));
    }
    return excerpts;
  }
}

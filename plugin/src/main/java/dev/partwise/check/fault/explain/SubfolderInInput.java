package dev.partwise.check.fault.explain;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The input holds a folder, which Hadoop takes for a file. */
final class SubfolderInInput implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "(?m)(?:Not a file: |Path is not a file: )(\\S.*)$|FileNotFoundException: (.*) \\(Is a directory\\)"
              + "|No block locations in .*?path=(.*?); isDirectory=true"
              + "|NullPointerException: .*\"blkLocations\" is null");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "If "
                    + Stream.of(match.group(1), match.group(2), match.group(3))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(path -> path.replaceFirst("^file:", "") + " is a folder in the input")
                        // Before 3.5, the error names no path.
                        .orElse("the input holds a folder")
                    + ", Hadoop does not look into it unless told to. Call FileInputFormat.setInputDirRecursive(job, true), or with the mapred API set mapreduce.input.fileinputformat.input.dir.recursive to true.");
  }
}

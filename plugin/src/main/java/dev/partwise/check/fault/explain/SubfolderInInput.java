package dev.partwise.check.fault.explain;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Pattern;

/** The input holds a folder, which Hadoop takes for a file. */
final class SubfolderInInput implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "(?m)(?:Not a file: |Path is not a file: )(\\S.*)$|FileNotFoundException: (.*) \\(Is a directory\\)");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "If "
                    + requireNonNullElse(match.group(1), match.group(2)).replaceFirst("^file:", "")
                    + " is a folder in the input, Hadoop does not look into it unless told to. Call FileInputFormat.setInputDirRecursive(job, true), or with the mapred API set mapreduce.input.fileinputformat.input.dir.recursive to true.");
  }
}

package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.wording.XmlText;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Explains a file that is not found in local mode. The driver hard-codes the file's path, and the
 * POM does not redirect that path to a local file.
 */
final class MissingStandIn implements ClueAnalyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "FileNotFoundException: File (?:file:(?:/(?=[A-Za-z]:/))?)?((?:\\w+://|[A-Za-z]:/|/).*?([^/#]+))(?:#[^/]*)? does not exist");

  @Override
  public Optional<String> explain(String error, Outcome outcome) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .filter(match -> outcome.observed() && !OutputNames.isDefaultPart(match.group(2)))
        .map(
            match ->
                "If the driver has this path hard-coded, put a file named "
                    + match.group(2)
                    + " in the sample's input folder. If the job reads all of {input}, keep the file elsewhere and add this to the job instead: <paths><path>"
                    + XmlText.element("from", match.group(1))
                    + XmlText.element("to", "src/test/data/" + match.group(2))
                    + "</path></paths>");
  }
}

package dev.partwise.goal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.Clue;
import dev.partwise.protocol.CodePlace;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads the lines of the project's source code that appear in a run's stack traces, so that reports
 * can quote them.
 */
record SourceReader(List<Path> folders) {
  private static final int LONGEST = 200;
  private static final int MOST_LINES = 4;
  private static final Pattern OPEN_END = Pattern.compile("[(,=+]$");

  /**
   * Matches source code that may contain a secret. Reports mask the string literals in such code,
   * because the stack trace of a failed login often points at the line with the password.
   */
  private static final Pattern ABOUT_SECRETS =
      Pattern.compile(
          "(?i)pass(?!e[sd]|ing)|pwd|secret|\\w\\.key[.\"]|token(?!iz|s)|credential|auth|login|connect|configureDB|jdbc:|(access|api|private)[._-]?key|://[^\\s/]*@");

  private static final Pattern TEXT_OR_COMMENT =
      Pattern.compile("'\\\\?.'|\"(?:\\\\.|[^\"\\\\])*+\"?|/[/*].*");

  List<Clue.SourceLine> of(Outcome outcome) throws IOException {
    List<Clue.SourceLine> lines = new ArrayList<>();
    for (Thrown error : outcome.errors()) {
      for (String text : error.frames()) {
        CodePlace frame = CodePlace.of(text);
        Optional<Path> file =
            folders.stream()
                .map(folder -> folder.resolve(frame.sourcePath()))
                .filter(Files::isRegularFile)
                .findFirst();
        if (file.isPresent() && frame.line() > 0) {
          List<String> all =
              new String(Files.readAllBytes(file.get()), UTF_8).lines().map(String::strip).toList();
          if (frame.line() <= all.size()) {
            lines.add(new Clue.SourceLine(text, shown(all, frame.line() - 1, error)));
          }
        }
      }
    }
    return lines;
  }

  /**
   * Returns the Java statement that starts on the first of these source lines. Following lines are
   * joined to it for as long as the statement appears to continue.
   */
  private static String statementIn(List<String> lines) {
    String text = lines.get(0);
    for (int next = 1; next < lines.size() && OPEN_END.matcher(text).find(); next++) {
      text += (text.endsWith("(") ? "" : " ") + lines.get(next);
    }
    return text;
  }

  private static String shown(List<String> all, int index, Thrown error) {
    String line = statementIn(all.subList(index, Math.min(all.size(), index + MOST_LINES)));
    // The word that marks a secret, such as "password", may be on an earlier line of the same
    // statement.
    String context =
        String.join(" ", all.subList(Math.max(0, index - MOST_LINES), index))
                .replaceFirst(".*[;{}]", "")
            + line;
    String start =
        line.substring(0, Math.min(line.length(), LONGEST))
            + (line.length() > LONGEST ? "..." : "");
    return ABOUT_SECRETS.matcher(context + " " + error.scene().called()).find()
        ? TEXT_OR_COMMENT
            .matcher(start)
            .replaceAll(
                match ->
                    switch (match.group().charAt(0)) {
                      case '/' -> "";
                      case '"' -> "\"***\"";
                      default -> "$0";
                    })
            .strip()
        : start;
  }
}

package dev.partwise.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.model.Clue;
import dev.partwise.model.Frame;
import dev.partwise.model.Outcome;
import dev.partwise.model.Thrown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the lines of the project's code that a run's exceptions came through. */
record SourceLines(List<Path> folders) {
  private static final int LONGEST = 200;

  /** A line that fails to log in is the very line that may have the password in it. */
  private static final Pattern ABOUT_SECRETS =
      Pattern.compile(
          "(?i)passw|pwd|secret|token(?!iz|s)|credential|auth|login|connect|configureDB|jdbc:|(access|api|private)[._-]?key|://[^\\s/]*@");

  private static final Pattern TEXT_OR_COMMENT =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"?|/[/*].*");

  List<Clue.SourceLine> of(Outcome outcome) throws IOException {
    List<Clue.SourceLine> lines = new ArrayList<>();
    for (Thrown error : outcome.errors()) {
      for (String text : error.frames()) {
        Frame frame = Frame.of(text);
        Optional<Path> file =
            folders.stream()
                .map(folder -> folder.resolve(frame.sourcePath()))
                .filter(Files::isRegularFile)
                .findFirst();
        if (file.isPresent() && frame.line() > 0) {
          new String(Files.readAllBytes(file.get()), UTF_8)
              .lines()
              .skip(frame.line() - 1L)
              .findFirst()
              .ifPresent(line -> lines.add(new Clue.SourceLine(text, shown(line.strip(), error))));
        }
      }
    }
    return lines;
  }

  private static String shown(String line, Thrown error) {
    String start =
        line.substring(0, Math.min(line.length(), LONGEST))
            + (line.length() > LONGEST ? "..." : "");
    return ABOUT_SECRETS.matcher(line + " " + error.scene().called()).find()
        ? TEXT_OR_COMMENT
            .matcher(start)
            .replaceAll(match -> match.group().startsWith("/") ? "" : "\"***\"")
            .strip()
        : start;
  }
}

package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.partwise.it.harness.Build;
import dev.partwise.it.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Follows {@code docs/tutorial.md} as a reader would. The language of each code block on the page
 * decides what the test does with the block:
 *
 * <ul>
 *   <li>{@code sh}: runs the commands. Each must succeed, unless it ends in {@code # fails}.
 *   <li>{@code java} and {@code csv}: saves the block as a file.
 *   <li>{@code diff}: applies the change to a file.
 *   <li>{@code text}: compares the block with a file, or else looks for it in the last build's log.
 * </ul>
 *
 * <p>A block's file is the one whose name ends the paragraph before the block.
 */
@Tag("slow")
class TutorialIT {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?:`([^`\n]+)`:\n\n)?^```(\\w*)\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);

  private Project project;
  private String lastLog = "";

  @BeforeEach
  void startInAnEmptyFolder() throws IOException {
    project = Project.empty("tutorial");
  }

  @Test
  void everyStepWorksAsThePageSays() throws IOException {
    String page = Files.readString(Path.of("../docs/tutorial.md")).replace("\r\n", "\n");

    for (MatchResult block : BLOCK.matcher(page).results().toList()) {
      String file = block.group(1);
      String text = block.group(3);
      switch (block.group(2)) {
        case "sh" -> runCommands(text);
        case "java", "csv" -> project.write(file, text);
        case "diff" -> project.edit(file, sideOfDiff(text, '-'), sideOfDiff(text, '+'));
        case "text" -> {
          if (file == null) {
            expectInLastLog(text);
          } else {
            assertThat(project.read(file)).isEqualTo(text);
          }
        }
        default -> fail("This test does not know what to do with the block:%n%s", block.group());
      }
    }

    assertThat(lastLog).contains("Running com.acme.RevenueTest", "BUILD SUCCESS");
    assertThat(project.read("target/hadoop-reports/TEST-revenue.xml")).contains("revenue [splits]");
  }

  private void runCommands(String script) throws IOException {
    for (String line : script.replace("\\\n", " ").lines().toList()) {
      List<String> words = List.of(line.replaceFirst("#.*", "").strip().split("\\s+"));
      if (words.get(0).equals("cd")) {
        project = project.module(words.get(1));
        continue;
      }
      assertThat(words).startsWith("mvn");
      Build build =
          project.mvn(words.stream().skip(1).map(TutorialIT::pinned).toArray(String[]::new));
      lastLog = (line.endsWith("# fails") ? build.expectFailure() : build.expectSuccess()).log();
    }
  }

  /** Pins the archetype plugin's version, so that Maven need not look up the newest release. */
  private static String pinned(String argument) {
    return argument.equals("archetype:generate") ? System.getProperty("it.generate") : argument;
  }

  /**
   * Returns the text before a diff is applied for {@code -}, and the text after it for {@code +}.
   */
  private static String sideOfDiff(String diff, char sign) {
    return diff.lines()
        .filter(line -> line.charAt(0) == ' ' || line.charAt(0) == sign)
        .map(line -> line.substring(1))
        .collect(Collectors.joining("\n"));
  }

  /** Asserts that the log has the excerpt's lines in the same order. {@code ...} marks a gap. */
  private void expectInLastLog(String excerpt) {
    List<String> lines =
        Arrays.stream(withoutTimes(excerpt).split("\n"))
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.equals("..."))
            .toList();
    assertThat(withoutTimes(lastLog)).containsSubsequence(lines);
  }

  private static String withoutTimes(String text) {
    return text.replaceAll("\\d+\\.\\d s\\b", "0.0 s");
  }
}

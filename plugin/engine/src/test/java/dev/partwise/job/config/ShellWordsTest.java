package dev.partwise.job.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.wording.Words;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ShellWordsTest {
  private static List<String> split(String line) {
    return ShellWords.split(line, "hadoop.args");
  }

  @Test
  void splitsAsAShellDoes() {
    assertThat(split(" a\tb\n c,d ")).containsExactly("a", "b", "c,d");
    assertThat(split("'a b' \"c 'd'\" e\\ f -Dx='1 2'"))
        .containsExactly("a b", "c 'd'", "e f", "-Dx=1 2");
    assertThat(split("'' \"\" \"a\\\"b\" it\\'s")).containsExactly("", "", "a\"b", "it's");
    assertThat(split("  ")).isEmpty();
  }

  @Test
  void leavesPathsRegexesAndVariablesAlone() {
    assertThat(split("C:\\data\\in \\d+\\.\\d \\\\host\\share $HOME *.txt"))
        .containsExactly("C:\\data\\in", "\\d+\\.\\d", "\\\\host\\share", "$HOME", "*.txt");
  }

  @Test
  void refusesAnOpenQuote() {
    assertThatThrownBy(() -> split("it's"))
        .hasMessage("hadoop.args has a ' that is never closed: it's");
  }

  @Property(seed = "1", tries = 300)
  void splitsWhatItJoined(
      @ForAll @Size(max = 4)
          List<@StringLength(max = 5) @Chars({'a', ' ', '\t', '\'', '"', '\\', '$'}) String>
              words) {
    assertThat(split(Words.commandLine(words))).isEqualTo(words);
  }
}

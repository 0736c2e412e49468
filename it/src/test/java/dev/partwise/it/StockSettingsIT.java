package dev.partwise.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Trees;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Checks that tasks see the same configuration as on stock Hadoop, although the worker takes short
 * cuts to read and write it.
 */
class StockSettingsIT {
  /**
   * Matches the settings that legitimately differ between runs: ids, folders, times, and the
   * options that keep the stock run inside its project.
   */
  private static final Pattern OF_ONE_RUN =
      Pattern.compile("[^\t]*(\\.id|dir|\\.local\\.file|\\.jar|\\.split|\\.submithost\\w+)\t.*");

  @Test
  void aTaskSeesTheSettingsThatItWouldOnStockHadoop() throws IOException {
    Project project = Project.copyOf("odd-settings", "stock-settings");
    // Use a separate process, because the exec plugin would block on the standard input of the
    // test's JVM.
    project.run(project.command("hadoop:run", "exec:exec")).expectSuccess();
    expectSameSettings(project);
  }

  static void expectSameSettings(Project project) throws IOException {
    Map<String, String> stock = Trees.read(project.path("target/stock"));
    Map<String, String> watched = project.output("settings");
    assertThat(stock.get("plain/part-m-00000")).contains("io.file.buffer.size\t4096", "odd.text");
    assertThat(watched).containsOnlyKeys(stock.keySet());
    for (String file : stock.keySet()) {
      Set<String> onlyWatched = settings(watched.get(file));
      Set<String> onlyStock = settings(stock.get(file));
      onlyWatched.removeAll(settings(stock.get(file)));
      onlyStock.removeAll(settings(watched.get(file)));
      assertThat(onlyWatched).as(file).isEqualTo(onlyStock);
    }
  }

  private static Set<String> settings(String lines) {
    return lines
        .lines()
        .filter(OF_ONE_RUN.asMatchPredicate().negate())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}

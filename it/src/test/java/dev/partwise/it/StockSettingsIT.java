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

/** The worker takes short cuts in reading and writing settings, which no task may notice. */
class StockSettingsIT {
  /** Ids, folders and times, and the options that the stock run gets to stay in its project. */
  private static final Pattern OF_ONE_RUN =
      Pattern.compile("[^\t]*(\\.id|dir|\\.local\\.file|\\.jar|\\.split|\\.submithost\\w+)\t.*");

  @Test
  void aTaskSeesTheSettingsThatItWouldOnStockHadoop() throws IOException {
    Project project = Project.copyOf("odd-settings", "stock-settings");
    // The exec plugin would wait for the standard input of the test's own JVM.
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

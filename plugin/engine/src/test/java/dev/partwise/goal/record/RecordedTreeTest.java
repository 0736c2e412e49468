package dev.partwise.goal.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.job.ComparisonOptions;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** Properties of recording and checking together, on trees with awkward names and bytes. */
class RecordedTreeTest {
  private Path root;

  enum Mutation {
    DROP_LINE,
    ADD_LINE,
    DUPLICATE_LINE,
    CHANGE_LINE,
    MOVE_LINE,
    ADD_FILE,
    REMOVE_FILE,
    RENAME_FILE
  }

  @BeforeTry
  void newFolder() throws IOException {
    root = Files.createTempDirectory("recorded-tree");
  }

  @AfterTry
  void removeFolder() throws IOException {
    Folders.delete(root);
  }

  @Provide
  Arbitrary<Map<String, List<String>>> trees() {
    Arbitrary<String> names =
        Arbitraries.of("part-r-00000", "part-r-00001", "US/part-r-00000", "a b/c/_d", ".e", "f.gz");
    Arbitrary<String> lines =
        Arbitraries.of("a", "1", ".5", "\t", " ", "\r", "\0", "\u00FF", "\u00EF\u00BB\u00BF")
            .list()
            .ofMaxSize(4)
            .map(parts -> String.join("", parts));
    return Arbitraries.maps(names, lines.list().ofMaxSize(5)).ofMinSize(2).ofMaxSize(5);
  }

  @Property(tries = 150, seed = "1")
  void aTreePassesOnceItIsRecordedOverAnother(
      @ForAll("trees") Map<String, List<String>> earlier,
      @ForAll("trees") Map<String, List<String>> tree,
      @ForAll ComparisonOptions.Order order)
      throws IOException {
    Recorder.record(run(earlier, order.id()).check(RecordGoal.CHECKS));
    Recorder.record(run(tree, order.id()).check(RecordGoal.CHECKS));

    assertThat(run(tree, order.id()).verify().failed()).isFalse();
  }

  @Property(tries = 600, seed = "2")
  void anySingleMutationFails(
      @ForAll("trees") Map<String, List<String>> tree,
      @ForAll Mutation mutation,
      @ForAll boolean anyOrder,
      @ForAll long seed)
      throws IOException {
    String order = anyOrder ? "any" : "exact";
    Map<String, List<String>> mutated = mutate(tree, mutation, new Random(seed));
    Assume.that(!mutated.equals(tree));
    Recorder.record(run(tree, order).check(RecordGoal.CHECKS));

    assertThat(run(mutated, order).verify().findings())
        .filteredOn(Finding::fails)
        .singleElement()
        .satisfies(finding -> assertThat(finding.details()).as("what differs").isNotEmpty());
  }

  private static Map<String, List<String>> mutate(
      Map<String, List<String>> original, Mutation mutation, Random random) {
    Map<String, List<String>> tree = new TreeMap<>();
    original.forEach((name, lines) -> tree.put(name, new ArrayList<>(lines)));
    List<String> names = new ArrayList<>(tree.keySet());
    Collections.shuffle(names, random);
    List<String> lines = tree.get(names.get(0));
    if (lines.isEmpty() && mutation != Mutation.ADD_LINE && mutation.name().endsWith("LINE")) {
      return tree;
    }
    int at = random.nextInt(Math.max(1, lines.size()));
    switch (mutation) {
      case DROP_LINE -> lines.remove(at);
      case ADD_LINE -> lines.add(at, "");
      case DUPLICATE_LINE -> lines.add(at, lines.get(at));
      case CHANGE_LINE -> lines.set(at, lines.get(at) + " \r\u00FE".charAt(random.nextInt(3)));
      case MOVE_LINE -> tree.get(names.get(1)).add(lines.remove(at));
      case ADD_FILE -> tree.put("new", List.of());
      case REMOVE_FILE -> tree.remove(names.get(0));
      case RENAME_FILE -> tree.put("new", tree.remove(names.get(0)));
    }
    return tree;
  }

  private SampleRun run(Map<String, List<String>> tree, String order) throws IOException {
    SampleRun run =
        new SampleRun(root).rules("<order>" + order + "</order><totalLines>0..</totalLines>");
    for (Map.Entry<String, List<String>> file : tree.entrySet()) {
      String text = file.getValue().stream().map(line -> line + "\n").collect(Collectors.joining());
      if (file.getKey().endsWith(".gz")) {
        run.decoded(file.getKey(), text);
      } else {
        run.output(file.getKey(), text);
      }
    }
    return run;
  }
}

package dev.partwise.it.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.it.harness.Orders;
import dev.partwise.it.harness.Project;
import dev.partwise.it.harness.Repository;
import dev.partwise.protocol.wording.Words;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Times {@code hadoop:compare} and {@code hadoop:shrink} against a full {@code hadoop:run} on the
 * same input.
 */
final class RealData {
  private static final String CASE = "src/test/hadoop/join/cases/found";

  private final Project project;
  private final Orders orders;
  private final Map<String, String> planted = new LinkedHashMap<>();
  private final @Nullable String heap;

  /**
   * Creates the project and its input.
   *
   * @param section the part of the benchmark, which gives the project its own folder
   * @param heap the heap limit for both Maven and the jobs, or null for the default
   */
  RealData(String section, int lines, @Nullable String heap)
      throws IOException, InterruptedException {
    Project root = Repository.withOrders("benchmark-" + section + "-" + lines);
    new Repository(root.folder()).commit();
    this.project = root.module("orders");
    this.orders = new Orders(lines, 1);
    this.heap = heap;
    project.edit(Orders.DISCOUNT, " > ", " >= ");
  }

  void race(int runs) throws IOException, InterruptedException {
    Side run = side("hadoop:run", "100", "hadoop:run", "-Dhadoop.job=join");
    Side first =
        side("hadoop:compare, compiling HEAD", "100", "hadoop:compare", "-Dhadoop.job=join")
            .without(project.path("target/hadoop/.revisions"))
            .failingWith("1 changed");
    Side again =
        side("hadoop:compare", "100", "hadoop:compare", "-Dhadoop.job=join")
            .failingWith("1 changed");
    List<Side> shrinks =
        List.of(
            shrink("a difference", "100", true, "-Dhadoop.against=HEAD"),
            shrink("an overflow", "2147483647", true, "-Dhadoop.match=\\t-\\d+"),
            shrink("a crash", "12x", true),
            shrink(
                "a rehearsal",
                "100",
                false,
                "-Dhadoop.conditions=value-order",
                "-Dhadoop.property.first=true"),
            shrink("the branches", "100", false));
    run.fillCache();
    Race.run(
        Words.count(orders.count(), "order") + (heap == null ? "" : " at " + heap),
        runs,
        Stream.concat(Stream.of(run, first, again), shrinks.stream()).toList());
    if (heap == null) {
      Race.atMost("hadoop:compare / hadoop:run", first.seconds() / run.seconds(), 3);
      Race.atMost(
          "the slowest hadoop:shrink / hadoop:run",
          shrinks.stream().mapToDouble(Side::seconds).max().orElseThrow() / run.seconds(),
          10);
    }
    Projects.delete(project.path("data"));
  }

  /** Profiles the orders as they are, and with one order that the mapper cannot parse. */
  void raceProfile(int runs) throws IOException, InterruptedException {
    Side run = side("hadoop:run", "100", "hadoop:run", "-Dhadoop.job=join");
    Side profile = side("hadoop:profile", "100", "hadoop:profile", "-Dhadoop.job=join");
    Side bad =
        side("hadoop:profile, a bad record", "12x", "hadoop:profile", "-Dhadoop.job=join")
            .failingWith("would fail the job");
    run.fillCache();
    Race.run(
        Words.count(orders.count(), "order") + (heap == null ? "" : " at " + heap),
        runs,
        List.of(run, profile, bad));
    Race.atMost("hadoop:profile / hadoop:run", profile.seconds() / run.seconds(), 1.5);
    Projects.delete(project.path("data"));
  }

  private Side shrink(String name, String amount, boolean needsThatOrder, String... options)
      throws IOException {
    Side side =
        side(
            "hadoop:shrink, " + name,
            amount,
            Stream.concat(Stream.of("hadoop:shrink", "-Dhadoop.job=join/found"), Stream.of(options))
                .toArray(String[]::new));
    return side.without(project.path(CASE))
        .confirming(
            () -> {
              String kept = project.read(CASE + "/input/orders.csv");
              assertThat(kept.lines().count()).isBetween(2L, 6L);
              assertThat(kept).contains(needsThatOrder ? planted.get(amount) : Orders.HEADER);
            });
  }

  private Side side(String name, String amount, String... arguments) throws IOException {
    if (!planted.containsKey(amount)) {
      planted.put(amount, orders.write(project.path("data/" + amount), amount));
    }
    ProcessBuilder command = project.command(arguments);
    command.command().add("-Dhadoop.input=data/" + amount);
    command.environment().remove("MAVEN_OPTS");
    if (heap != null) {
      command.command().add("-DargLine=" + heap);
      command.environment().put("MAVEN_OPTS", heap);
    }
    return new Side(name, command);
  }
}

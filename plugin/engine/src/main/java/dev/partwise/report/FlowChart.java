package dev.partwise.report;

import static java.util.Objects.requireNonNull;

import dev.partwise.check.Verdict;
import dev.partwise.check.compare.text.ScannedFile;
import dev.partwise.protocol.JobFlow;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Lays out the HTML report's chart of one Hadoop job: input files, map tasks, reducers and output
 * files. A column with many items shows them in groups. Record counts are written inside the boxes,
 * so they cannot overlap.
 */
record FlowChart(
    String title, int height, List<Heading> headings, List<Box> boxes, List<Edge> edges) {
  private static final int WIDTH = 220;
  private static final int COLUMN = 290;
  private static final int ROW = 30;

  /** How many characters fit in a box, for its label and its count together. */
  private static final int CHARACTERS = 29;

  record Heading(int x, String text) {}

  record Box(int x, int y, String label, String count, String title, String style) {}

  record Edge(int x1, int y1, int x2, int y2, int width, String title) {}

  /** One box: a file or a task, or a group of neighbouring ones. */
  private record Node(String label, String title, boolean warns) {}

  /**
   * The number of records that went from one box to a box in the next column. The boxes are given
   * by their indexes.
   */
  private record Link(int from, int to, long records) {}

  static FlowChart of(JobFlow flow, String title, Verdict verdict) {
    List<JobFlow.MapTask> maps = new ArrayList<>(flow.maps());
    maps.sort(
        Comparator.comparing(JobFlow.MapTask::file).thenComparingInt(JobFlow.MapTask::number));
    List<String> files = maps.stream().map(JobFlow.MapTask::file).distinct().toList();
    SubmittedJob job = verdict.outcome().jobs().get(flow.job());
    int reducers = flow.partitions().size();
    List<List<Node>> columns = new ArrayList<>();
    List<List<Link>> links = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    columns.add(named(files, "file"));
    columns.add(named(maps.stream().map(map -> "map " + map.number()).toList(), "map task"));
    Map<Integer, Integer> mapGroups = new HashMap<>();
    for (int i = 0, file = 0; i < maps.size(); i++) {
      JobFlow.MapTask map = maps.get(i);
      int group = JobFlow.groupOf(i, maps.size());
      file += files.get(file).equals(map.file()) ? 0 : 1;
      mapGroups.put(map.number(), group);
      links.get(0).add(new Link(JobFlow.groupOf(file, files.size()), group, map.read()));
      for (int to = 0; to < map.sent().size(); to++) {
        links.get(1).add(new Link(group, to, map.sent().get(to)));
      }
    }
    if (reducers > 0) {
      columns.add(reducers(flow.partitions()));
    }
    IntUnaryOperator groupOfTask =
        task ->
            reducers > 0
                ? JobFlow.groupOf(Math.min(task, reducers - 1), reducers)
                : mapGroups.getOrDefault(task, 0);
    List<Link> last = links.get(columns.size() - 1);
    List<ScannedFile> output = outputOf(job, verdict);
    for (int i = 0; i < output.size(); i++) {
      ScannedFile file = output.get(i);
      last.add(
          new Link(
              groupOfTask.applyAsInt(requireNonNull(file.file().task())),
              JobFlow.groupOf(i, output.size()),
              requireNonNull(file.text()).lines()));
    }
    if (output.isEmpty()) {
      for (int task = 0; task < reducers; task++) {
        last.add(new Link(groupOfTask.applyAsInt(task), 0, flow.written().get(task)));
      }
      maps.stream()
          .filter(map -> reducers == 0)
          .forEach(map -> last.add(new Link(groupOfTask.applyAsInt(map.number()), 0, map.wrote())));
    }
    columns.add(
        named(
            output.isEmpty()
                ? List.of(job.folder() == null ? "output" : job.folder().path() + "/")
                : output.stream().map(ScannedFile::name).toList(),
            "file"));
    return draw(title, columns, links);
  }

  boolean marksAReducer() {
    return boxes.stream().anyMatch(box -> !box.style().isEmpty());
  }

  /** Returns the output's text files that were written by the tasks of this Hadoop job. */
  private static List<ScannedFile> outputOf(SubmittedJob job, Verdict verdict) {
    String folder = job.folder() == null ? "" : job.folder().path() + "/";
    String root =
        folder.startsWith(RunFiles.OUTPUT + "/")
            ? RunFiles.OUTPUT
            : verdict.plan().output().location();
    return verdict.output().stream()
        .filter(
            file ->
                !folder.isEmpty()
                    && (root + "/" + file.name()).startsWith(folder)
                    && file.file().task() != null
                    && file.text() != null
                    && !file.binary())
        .toList();
  }

  private static <T> List<List<T>> grouped(List<T> items) {
    List<List<T>> groups = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (JobFlow.groupOf(i, items.size()) == groups.size()) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(items.get(i));
    }
    return groups;
  }

  private static List<Node> named(List<String> names, String noun) {
    return grouped(names).stream()
        .map(
            group ->
                group.size() == 1
                    ? new Node(group.get(0), group.get(0), false)
                    : new Node(
                        Words.count(group.size(), noun),
                        group.get(0) + " to " + group.get(group.size() - 1),
                        false))
        .toList();
  }

  /**
   * Returns the boxes of the reducers. A box is highlighted if a reducer got no records, or more
   * than three times the average.
   */
  private static List<Node> reducers(List<Long> partitions) {
    long total = partitions.stream().mapToLong(Long::longValue).sum();
    List<Node> nodes = new ArrayList<>();
    int first = 0;
    for (List<Long> group : grouped(partitions)) {
      LongSummaryStatistics sizes = group.stream().mapToLong(Long::longValue).summaryStatistics();
      long empty = group.stream().filter(size -> size == 0).count();
      String label =
          group.size() == 1
              ? "reduce " + first
              : "reduce " + first + "-" + (first + group.size() - 1);
      nodes.add(
          new Node(
              label,
              label
                  + ": "
                  + Words.count(sizes.getSum(), "record")
                  + (group.size() == 1
                      ? ""
                      : "; "
                          + Words.count(empty, "reducer")
                          + " got none, and the busiest got "
                          + Words.number(sizes.getMax())),
              empty > 0 || sizes.getMax() * partitions.size() > 3 * total));
      first += group.size();
    }
    return nodes;
  }

  private static FlowChart draw(String title, List<List<Node>> columns, List<List<Link>> links) {
    int height = ROW * columns.stream().mapToInt(List::size).max().orElse(1);
    List<String> names =
        new ArrayList<>(
            List.of("Input: records read", "Map tasks: records written", "Output: records"));
    if (columns.size() > names.size()) {
      names.add(2, "Reducers: records received");
    }
    List<Heading> headings = new ArrayList<>();
    List<Box> boxes = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      int x = column * COLUMN;
      List<Node> nodes = columns.get(column);
      headings.add(new Heading(x, names.get(column)));
      long[] records = new long[nodes.size()];
      // The box of an input file or a map task shows how many records leave it. The box of a
      // reducer or an output file shows how many records arrive.
      for (Link link : links.get(column < 2 ? column : column - 1)) {
        records[column < 2 ? link.from() : link.to()] += link.records();
      }
      for (int i = 0; i < nodes.size(); i++) {
        boxes.add(box(x, middle(i, nodes.size(), height), nodes.get(i), records[i]));
      }
      Map<Integer, Long> sums = new TreeMap<>();
      for (Link link : column + 1 < columns.size() ? links.get(column) : List.<Link>of()) {
        sums.merge(link.from() * JobFlow.MOST_GROUPS + link.to(), link.records(), Long::sum);
      }
      sums.values().removeIf(sum -> sum == 0);
      long most = sums.values().stream().max(Long::compare).orElse(1L);
      for (Map.Entry<Integer, Long> sum : sums.entrySet()) {
        int y1 = middle(sum.getKey() / JobFlow.MOST_GROUPS, nodes.size(), height);
        int y2 = middle(sum.getKey() % JobFlow.MOST_GROUPS, columns.get(column + 1).size(), height);
        edges.add(
            new Edge(
                x + WIDTH,
                y1,
                x + COLUMN,
                y2,
                (int) (1 + 7 * sum.getValue() / most),
                Words.count(sum.getValue(), "record")));
      }
    }
    return new FlowChart(title, ROW + height, headings, boxes, edges);
  }

  /**
   * Creates a box of the chart. If the label is too long to fit beside the record count, its start
   * is replaced with "...".
   */
  private static Box box(int x, int y, Node node, long records) {
    String count = Words.number(records);
    String label = node.label();
    int room = CHARACTERS - count.length();
    String shown =
        label.length() > room ? "..." + label.substring(label.length() - room + 3) : label;
    return new Box(x, y, shown, count, node.title(), node.warns() ? "odd" : "");
  }

  /** Returns the vertical middle of a box. The first row is kept for the headings. */
  private static int middle(int index, int count, int height) {
    return ROW + height * (2 * index + 1) / (2 * count);
  }
}

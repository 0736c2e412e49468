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
import org.jspecify.annotations.Nullable;

/**
 * Lays out one job's flow for the page: files, map tasks, reducers and output files, with
 * neighbours grouped where there are many.
 */
record FlowChart(String title, int height, List<Box> boxes, List<Edge> edges) {
  private static final int WIDTH = 170;
  private static final int COLUMN = 245;
  private static final int ROW = 30;
  private static final int LONGEST_LABEL = 24;

  /** Labels on more edges than this would cover each other, so only the tooltips have them. */
  private static final int MOST_LABELS = 12;

  record Box(int x, int y, String label, String title, String style) {}

  record Edge(
      int x1,
      int y1,
      int x2,
      int y2,
      int width,
      int labelX,
      int labelY,
      @Nullable String label,
      String title) {}

  /** Some neighbours that are drawn as one. */
  private record Node(String label, String title, boolean warns) {}

  /** Records between the nodes at these places in two columns. */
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

  /** Returns the files with lines that this job's tasks have left in the checked output. */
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

  /** A reducer stands out if it is empty, or has over three times its share. */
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
              label + ": " + Words.number(sizes.getSum()),
              label
                  + ": "
                  + Words.number(empty)
                  + " empty, the largest has "
                  + Words.count(sizes.getMax(), "record"),
              empty > 0 || sizes.getMax() * partitions.size() > 3 * total));
      first += group.size();
    }
    return nodes;
  }

  private static FlowChart draw(String title, List<List<Node>> columns, List<List<Link>> links) {
    int height = ROW * columns.stream().mapToInt(List::size).max().orElse(1);
    List<Box> boxes = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      int x = column * COLUMN;
      List<Node> nodes = columns.get(column);
      for (int i = 0; i < nodes.size(); i++) {
        String label = nodes.get(i).label();
        String shown =
            label.length() > LONGEST_LABEL
                ? "..." + label.substring(label.length() - LONGEST_LABEL + 3)
                : label;
        boxes.add(
            new Box(
                x,
                middle(i, nodes.size(), height),
                shown,
                nodes.get(i).title(),
                nodes.get(i).warns() ? "odd" : ""));
      }
      Map<Integer, Long> sums = new TreeMap<>();
      for (Link link : column + 1 < columns.size() ? links.get(column) : List.<Link>of()) {
        sums.merge(link.from() * JobFlow.MOST_GROUPS + link.to(), link.records(), Long::sum);
      }
      sums.values().removeIf(records -> records == 0);
      long most = sums.values().stream().max(Long::compare).orElse(1L);
      for (Map.Entry<Integer, Long> sum : sums.entrySet()) {
        int y1 = middle(sum.getKey() / JobFlow.MOST_GROUPS, nodes.size(), height);
        int y2 = middle(sum.getKey() % JobFlow.MOST_GROUPS, columns.get(column + 1).size(), height);
        // A label goes to the end at which the edges are further apart.
        int share = columns.get(column + 1).size() >= nodes.size() ? 70 : 30;
        edges.add(
            new Edge(
                x + WIDTH,
                y1,
                x + COLUMN,
                y2,
                (int) (1 + 7 * sum.getValue() / most),
                x + WIDTH + (COLUMN - WIDTH) * share / 100,
                y1 + (y2 - y1) * share / 100 + 4,
                sums.size() > MOST_LABELS ? null : Words.number(sum.getValue()),
                Words.count(sum.getValue(), "record")));
      }
    }
    return new FlowChart(title, height, boxes, edges);
  }

  private static int middle(int index, int count, int height) {
    return height * (2 * index + 1) / (2 * count);
  }
}

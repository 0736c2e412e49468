package dev.partwise.worker.hooks.records;

import dev.partwise.model.Clue;
import dev.partwise.worker.hooks.stream.InputPosition;
import dev.partwise.worker.log.Stacks;
import dev.partwise.worker.settings.JobSettings;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.jspecify.annotations.Nullable;

/** Explains the errors that a failed task's own state accounts for. */
record TaskClues(Task task, JobConf conf, InputPosition position) {
  private static final Pattern NUMBER =
      Pattern.compile("[\\s\"']*[-+]?\\.?\\d[\\d.eE+-]*[\\s\"']*");
  private static final Pattern NAME =
      Pattern.compile("(?i)(?![\\s\"']*(n/?a|null|nan|none)\\W*$)\\P{Alnum}*\\p{L}.*");
  private static final int LINES_READ = 50;

  static void noteNull(String writer, @Nullable Object key, @Nullable Object value) {
    RunRecords run = key == null || value == null ? RunRecords.current() : null;
    if (run != null) {
      String part = key == null ? "key" : "value";
      run.note(
          new Clue.Explanation(
              "NullPointerException.*\\nat "
                  + Pattern.quote(String.valueOf(Stacks.callingUserFrame())),
              "The %s wrote null as its %s, which cannot be sent to a reducer. If there is to be no %2$s, write NullWritable.get() and declare that class."
                  .formatted(writer, part)));
    }
  }

  List<Clue> all(JobTallies job) {
    List<Clue> clues = new ArrayList<>();
    if (task.isMapTask()) {
      if (position.chunk().isText()
          && position.chunk().start() == 0
          && position.chunk().count() == 1) {
        header(position.chunk()).ifPresent(clues::add);
      }
      Stream.ofNullable(JobSettings.combiner(conf))
          .forEach(combiner -> clues.addAll(otherTypes("combiner", combiner)));
      return clues;
    }
    job.tops().forEach(top -> header(top).ifPresent(clues::add));
    clues.addAll(otherTypes("reducer", JobSettings.reducer(conf)));
    return clues;
  }

  private Optional<Clue> header(InputPosition.Chunk chunk) {
    List<String> lines;
    try {
      lines = chunk.firstLines(LINES_READ, conf);
    } catch (IOException e) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>();
    for (String separator : List.of("\t", ",", ";", "\\|", ":+", "\\s+")) {
      List<String[]> rows =
          lines.stream()
              .filter(line -> !line.isBlank())
              .map(line -> line.split(separator, -1))
              .toList();
      for (int column = 0; rows.size() > 1 && column < rows.get(0).length; column++) {
        if (isNameAboveNumbers(rows, column)) {
          names.add(Pattern.quote(rows.get(0)[column].replaceAll("^[\\s\"']+|[\\s\"']+$", "")));
        }
      }
    }
    String skip =
        JobSettings.inputFormat(conf).endsWith("KeyValueTextInputFormat")
            ? "Skip the line that has its text"
            : "Skip the line whose offset is 0, as with if (key.get() == 0) return";
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Clue.Explanation(
                "NumberFormatException: For input string: [\\s\"']+("
                    + String.join("|", names)
                    + ")"
                    + (task.isMapTask()
                        ? "|NumberFormatException: Character |InputMismatchException|Unparseable number"
                        : ""),
                "The first line of "
                    + chunk.name()
                    + " looks like a header, as the lines after it have a number there. "
                    + skip
                    + ". A flag for a mapper's first line would drop data in every later split."));
  }

  private static boolean isNameAboveNumbers(List<String[]> rows, int column) {
    return NAME.matcher(rows.get(0)[column]).matches()
        && Stream.of(rows.get(0)).noneMatch(NUMBER.asMatchPredicate())
        && rows.stream()
            .skip(1)
            .noneMatch(row -> column < row.length && row[column].equals(rows.get(0)[column]))
        && 2
                * rows.stream()
                    .filter(row -> column < row.length && NUMBER.matcher(row[column]).matches())
                    .count()
            > rows.size() - 1;
  }

  private List<Clue> otherTypes(String role, String reducer) {
    List<Clue> clues = new ArrayList<>();
    Type[] declared = typesOf(conf.getClassByNameOrNull(reducer));
    List<Class<?>> written =
        declared.length == 0
            ? List.of()
            : List.of(conf.getMapOutputKeyClass(), conf.getMapOutputValueClass());
    for (int part = 0; part < written.size(); part++) {
      if (declared[part] instanceof Class<?> taken && !taken.isAssignableFrom(written.get(part))) {
        clues.add(
            new Clue.Explanation(
                Pattern.quote(written.get(part).getName())
                    + " cannot be cast to (class )?"
                    + Pattern.quote(taken.getName()),
                "The mapper%s writes its %s as %s, and the %s %s takes them as %s. Declare the same class in both."
                    .formatted(
                        JobSettings.mapper(conf).endsWith(".DelegatingMapper")
                            ? ""
                            : " " + JobSettings.mapper(conf),
                        part == 0 ? "keys" : "values",
                        written.get(part).getSimpleName(),
                        role,
                        reducer,
                        taken.getSimpleName())));
      }
    }
    return clues;
  }

  /** Returns the type arguments that a class gives to the {@code Reducer} of either API. */
  private static Type[] typesOf(@Nullable Class<?> reducer) {
    for (Class<?> type = reducer; type != null; type = type.getSuperclass()) {
      for (Type parent :
          Stream.concat(
                  Stream.of(type.getGenericInterfaces()),
                  Stream.ofNullable(type.getGenericSuperclass()))
              .toList()) {
        if (parent instanceof ParameterizedType generic
            && generic
                .getRawType()
                .getTypeName()
                .matches("org\\.apache\\.hadoop\\.mapred(uce)?\\.Reducer")) {
          return generic.getActualTypeArguments();
        }
      }
    }
    return new Type[0];
  }
}

package dev.partwise.worker.hooks.rehearse;

import dev.partwise.model.Clue;
import dev.partwise.model.Observation;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.code.Code;
import dev.partwise.worker.code.Step;
import dev.partwise.worker.settings.JobSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;

/** Reads from a job's classes what could make it depend on its splits or its number of reducers. */
final class CodeClues {
  private static final String RESETS = "set.*|clear|reset|readFields";
  private static final String CHANGES =
      "set.*|add.*|put.*|offer.*|push|append|merge|compute.*|increment.*|getAndAdd|getAndIncrement";

  private final Code code;

  CodeClues(Code code) {
    this.code = code;
  }

  List<Observation> of(List<JobConf> jobs) {
    List<Observation> clues = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      JobConf conf = jobs.get(i);
      carried(JobSettings.mapper(conf), "map").ifPresent(clues::add);
      carried(JobSettings.reducer(conf), "reduce").ifPresent(clues::add);
      String format = JobSettings.inputFormat(conf);
      if (JobClasses.isInProject(format)) {
        clues.add(new Clue.OwnReader(i, readerOf(format)));
      }
    }
    return clues;
  }

  /** Returns the fields that a method uses before it has set them, and also changes. */
  Optional<Observation> carried(String type, String method) {
    List<Step> steps =
        JobClasses.isInProject(type) ? code.trace(code.named(type, method)) : List.of();
    Map<String, Boolean> startsAfresh = new LinkedHashMap<>();
    Set<String> changed = new HashSet<>();
    for (int at = 0; at < steps.size(); at++) {
      Step step = steps.get(at);
      if ((step.readsField() || step.writesField()) && code.isA(type, step.owner())) {
        String call = step.readsField() ? nextCallOn(steps, at) : "";
        // In total.set(total.get() + n), the call that comes first is the get.
        startsAfresh.putIfAbsent(step.name(), step.writesField() || call.matches(RESETS));
        if (step.writesField() || changesLater(steps, at)) {
          changed.add(step.name());
        }
      }
    }
    List<String> fields =
        startsAfresh.keySet().stream()
            .filter(field -> !startsAfresh.getOrDefault(field, true) && changed.contains(field))
            .toList();
    return fields.isEmpty()
        ? Optional.empty()
        : Optional.of(new Clue.CarriedFields(type, method, fields));
  }

  private static String nextCallOn(List<Step> steps, int read) {
    return callsOn(steps, read).findFirst().orElse("");
  }

  private static boolean changesLater(List<Step> steps, int read) {
    return callsOn(steps, read).anyMatch(name -> name.matches(CHANGES));
  }

  /** Returns the methods of the field's class that are called in the line that reads it. */
  private static Stream<String> callsOn(List<Step> steps, int read) {
    Step field = steps.get(read);
    return steps.stream()
        .skip(read)
        .filter(step -> step.isCall() && step.line() == field.line())
        .filter(step -> field.descriptor().equals("L" + step.owner().replace('.', '/') + ";"))
        .map(Step::name);
  }

  private String readerOf(String format) {
    return Stream.of("createRecordReader", "getRecordReader")
        .flatMap(name -> code.named(format, name).stream())
        .flatMap(method -> method.steps().stream())
        .filter(step -> step.calls("<init>") && JobClasses.isInProject(step.owner()))
        .map(Step::owner)
        .findFirst()
        .orElse(format);
  }
}

package dev.partwise.worker.hooks.rehearse;

import dev.partwise.model.Clue;
import dev.partwise.model.Observation;
import dev.partwise.worker.classloading.JobClasses;
import dev.partwise.worker.code.ClassFiles;
import dev.partwise.worker.code.MemberUse;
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
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Reads from a job's classes what could make it depend on its splits or its number of reducers. */
final class CodeClues {
  private static final String RESETS = "set.*|clear|reset|readFields";
  private static final String CHANGES =
      "set.*|add.*|put.*|offer.*|push|append|merge|compute.*|increment.*|getAndAdd|getAndIncrement";

  private final ClassFiles code;

  CodeClues(ClassFiles code) {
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
        clues.add(new Clue.OwnReader(i, readerOf(format), conf.getInt(MRJobConfig.NUM_MAPS, 0)));
      }
    }
    return clues;
  }

  /** Returns the fields that a method uses before it has set them, and also changes. */
  Optional<Observation> carried(String type, String method) {
    List<MemberUse> uses =
        JobClasses.isInProject(type) ? code.trace(code.named(type, method)) : List.of();
    Map<String, Boolean> startsAfresh = new LinkedHashMap<>();
    Set<String> changed = new HashSet<>();
    for (int at = 0; at < uses.size(); at++) {
      MemberUse use = uses.get(at);
      if ((use.readsField() || use.writesField()) && code.isA(type, use.owner())) {
        String call = use.readsField() ? nextCallOn(uses, at) : "";
        // In total.set(total.get() + n), the call that comes first is the get.
        startsAfresh.putIfAbsent(use.name(), use.writesField() || call.matches(RESETS));
        if (use.writesField() || changesLater(uses, at)) {
          changed.add(use.name());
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

  private static String nextCallOn(List<MemberUse> uses, int read) {
    return callsOn(uses, read).findFirst().orElse("");
  }

  private static boolean changesLater(List<MemberUse> uses, int read) {
    return callsOn(uses, read).anyMatch(name -> name.matches(CHANGES));
  }

  /** Returns the methods of the field's class that are called in the line that reads it. */
  private static Stream<String> callsOn(List<MemberUse> uses, int read) {
    MemberUse field = uses.get(read);
    return uses.stream()
        .skip(read)
        .filter(use -> use.isCall() && use.line() == field.line())
        .filter(use -> field.descriptor().equals("L" + use.owner().replace('.', '/') + ";"))
        .map(MemberUse::name);
  }

  private String readerOf(String format) {
    return Stream.of("createRecordReader", "getRecordReader")
        .flatMap(name -> code.named(format, name).stream())
        .flatMap(method -> MemberUse.in(method).stream())
        .filter(use -> use.calls("<init>") && JobClasses.isInProject(use.owner()))
        .map(MemberUse::owner)
        .findFirst()
        .orElse(format);
  }
}

package dev.partwise.job.config;

import dev.partwise.job.Expect;
import dev.partwise.job.Layout;
import dev.partwise.protocol.Permissions;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.wording.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads {@code <jobs>}, and finds each job's test cases. */
public final class JobReader {
  private static final List<String> DEFAULT_ARGS = List.of("{input}", "{output}");
  private static final List<String> GUARDS =
      List.of(Permissions.FOREIGN_DELETE, Permissions.REMOTE_PATH);
  private static final List<String> CASE_ELEMENTS =
      List.of("input", "args", "properties", "timeoutSeconds", "clock", "allow", "paths", "expect");
  private static final List<String> JOB_ELEMENTS =
      Stream.of(List.of("mainClass"), CASE_ELEMENTS, List.of("cases"))
          .flatMap(List::stream)
          .toList();

  private final Layout layout;
  private final Supplier<List<String>> allowable;
  private final Map<String, String> sharedProperties = new LinkedHashMap<>();

  private final Set<String> sharedAllowed = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /**
   * Creates a reader with the settings that all jobs share.
   *
   * @param properties the plugin's top-level {@code <properties>}
   * @param allow the plugin's top-level {@code <allow>}
   * @param allowable supplies the ids that may be listed in {@code <allow>}
   */
  public JobReader(
      Layout layout,
      Optional<Element> properties,
      Optional<Element> allow,
      Supplier<List<String>> allowable) {
    this.allowable = allowable;
    this.layout = layout;
    properties.ifPresent(element -> readProperties(element, sharedProperties));
    for (Element finding : allow.map(list -> list.items("finding")).orElse(List.of())) {
      if (GUARDS.contains(finding.text())) {
        throw finding.error(
            "names "
                + finding.text()
                + ", which cannot be allowed for all jobs at once, because it protects data from the driver. Allow it in each job that needs it.");
      }
      allow(finding, sharedAllowed);
    }
  }

  /** Returns the declaration of each job in {@code <jobs>}, followed by those of its test cases. */
  public List<Declaration> read(Element jobs) throws IOException {
    List<Declaration> declarations = new ArrayList<>();
    Set<String> folders = new HashSet<>();
    for (Element element : jobs.namedChildren("id", "word-count")) {
      // Reject job names that differ only in case. On a case-insensitive file system, the two
      // jobs would share one folder.
      if (!folders.add(element.name().toLowerCase(Locale.ROOT))) {
        throw element.error(
            "differs from another job's id only in letter case. Rename one of the two jobs.");
      }
      element.allowing(JOB_ELEMENTS);
      Declaration job =
          layOver(bare(element.name(), element.required("mainClass").text()), element);
      declarations.add(job);
      declarations.addAll(readCases(job, element));
    }
    return declarations;
  }

  /**
   * Returns notes on the configuration that has been ignored so far, such as unknown ids in {@code
   * <allow>}.
   */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /**
   * Returns the declaration of a job that sets only its main class, and has the defaults for
   * everything else.
   */
  public Declaration bare(String id, String mainClass) {
    return new Declaration(
        id,
        mainClass,
        null,
        layout.samples(id),
        DEFAULT_ARGS,
        sharedProperties,
        null,
        sharedAllowed,
        Expect.NONE,
        Map.of(),
        null);
  }

  private List<Declaration> readCases(Declaration job, Element jobElement) throws IOException {
    List<String> found = layout.cases(job.id());
    Map<String, Declaration> cases = new TreeMap<>();
    for (String name : found) {
      cases.put(name, caseOf(job, name, false));
    }
    for (Element element :
        jobElement
            .child("cases")
            .map(list -> list.namedChildren("name", "damaged"))
            .orElse(List.of())) {
      element.allowing(CASE_ELEMENTS);
      Path folder = layout.samples(job.id() + "/" + element.name());
      if (!found.contains(element.name()) && element.child("input").isEmpty()) {
        throw element.error(
            "has no folder "
                + layout.show(folder)
                + "."
                + (found.isEmpty() ? "" : " " + Spelling.advice(element.name(), found)));
      }
      // A test case that has no input folder, but changes the job's arguments or properties,
      // reads the job's input. This saves the user from duplicating that input.
      boolean sharesInput =
          !Files.exists(folder.resolve(RunFiles.INPUT))
              && (element.child("args").isPresent() || element.child("properties").isPresent());
      cases.put(element.name(), layOver(caseOf(job, element.name(), sharesInput), element));
    }
    return List.copyOf(cases.values());
  }

  private Declaration caseOf(Declaration job, String name, boolean sharesInput) {
    String id = job.id() + "/" + name;
    return new Declaration(
        id,
        job.mainClass(),
        sharesInput ? job.input() : null,
        sharesInput ? job.samples() : layout.samples(id),
        job.args(),
        job.properties(),
        job.timeout(),
        job.allowed(),
        job.expect().forAnyInput(),
        job.paths(),
        job.clock());
  }

  private Declaration layOver(Declaration base, Element element) {
    Map<String, String> properties = new LinkedHashMap<>(base.properties());
    element.child("properties").ifPresent(own -> readProperties(own, properties));
    Set<String> allowed = new LinkedHashSet<>(base.allowed());
    element.list("allow", "finding").forEach(finding -> allow(finding, allowed));
    return new Declaration(
        base.id(),
        base.mainClass(),
        element.child("input").map(Element::text).orElse(base.input()),
        base.samples(),
        element.child("args").isPresent()
            ? element.list("args", "arg").stream().map(Element::textOrEmpty).toList()
            : base.args(),
        properties,
        element.child("timeoutSeconds").map(JobReader::readTimeout).orElse(base.timeout()),
        allowed,
        element
            .child("expect")
            .map(expect -> ExpectReader.read(expect, base.expect()))
            .orElse(base.expect()),
        readPaths(element, base.paths()),
        element.child("clock").map(JobReader::readClock).orElse(base.clock()));
  }

  private static Map<String, String> readPaths(Element job, Map<String, String> inherited) {
    Map<String, String> paths = new LinkedHashMap<>(inherited);
    Set<String> own = new HashSet<>();
    for (Element path : job.list("paths", "path")) {
      Element from = path.allowing("from", "to").required("from");
      if (from.text().matches(".*[*?{].*")) {
        throw from.error(
            "must be a file or a folder, with no glob or placeholder, not \""
                + from.text()
                + "\".");
      }
      if (!own.add(from.text())) {
        throw from.error("names " + from.text() + " twice.");
      }
      paths.put(from.text(), path.required("to").text());
    }
    return paths;
  }

  private static void readProperties(Element element, Map<String, String> properties) {
    for (Element property : element.namedChildren("name", "mapreduce.job.reduces")) {
      properties.put(property.name(), property.text());
    }
  }

  private void allow(Element finding, Set<String> allowed) {
    if (allowable.get().contains(finding.text())) {
      allowed.add(finding.text());
    } else {
      notes.add(
          "<allow> names "
              + finding.text()
              + ", which is not the id of a finding that can be allowed, so it has no effect. The nearest id is "
              + Spelling.nearest(finding.text(), allowable.get())
              + ".");
    }
  }

  private static Duration readTimeout(Element seconds) {
    if (!seconds.text().matches("[1-9]\\d{0,8}")) {
      throw seconds.error(
          "must be a whole number of seconds above zero, not \"" + seconds.text() + "\".");
    }
    return Duration.ofSeconds(Integer.parseInt(seconds.text()));
  }

  private static Instant readClock(Element time) {
    try {
      return OffsetDateTime.parse(time.text().replace(' ', 'T')).toInstant();
    } catch (DateTimeParseException e) {
      throw time.error(
          "must be a time with its UTC offset, such as 2024-03-01T12:00:00Z, not \""
              + time.text()
              + "\".");
    }
  }
}

package dev.partwise.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.goal.verify.VerifyGoal;
import dev.partwise.job.Expect;
import dev.partwise.job.JobPlan;
import dev.partwise.job.config.ExpectXml;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.OutputFile.Content;
import dev.partwise.protocol.SubmittedJob;
import dev.partwise.protocol.Thrown;
import dev.partwise.report.DetailLines;
import dev.partwise.report.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A fake run whose output the test supplies. In its strings, each character stands for one byte.
 */
public final class SampleRun {
  public static final Origin ORIGIN = new Origin("com.acme:phones:1.0", "0123456789");

  public String id = "phones";
  public String rules = "";
  public JobPlan.Input input = new JobPlan.Input.None();
  public Set<String> allowed = Set.of();
  public Set<String> readsFrom = Set.of();
  public DriverEnd end = new DriverEnd.Exited(0);
  public List<SubmittedJob> jobs = List.of(job("phones", null));
  public List<Observation> observations = List.of();
  public List<String> printed = List.of();
  public boolean observed = true;

  /** The number of the task that is recorded as the writer of any files added from now on. */
  public Integer task;

  public final SortedMap<String, OutputFile> files = new TreeMap<>();
  private final Path root;

  public SampleRun(Path root) {
    this.root = root;
  }

  public static SubmittedJob job(String name, Thrown failure, SubmittedJob.Counter... counters) {
    SubmittedJob.Failure failed =
        failure == null ? null : new SubmittedJob.Failure(failure, "map 0", null);
    return new SubmittedJob(name, failed, 2, null, false, List.of(counters), null);
  }

  public static Thrown thrown(String message) {
    return new Thrown(List.of(new Thrown.Cause("java.io.IOException", message)), null, null);
  }

  public SampleRun rules(String xml) {
    rules = xml;
    return this;
  }

  public SampleRun output(String name, String raw) throws IOException {
    return add(name, raw.length(), new Content.Plain(store(raw)));
  }

  public SampleRun decoded(String name, String raw) throws IOException {
    return add(name, raw.length(), new Content.Decoded(store(raw), List.of(), false, null));
  }

  /** Adds a file of binary records. */
  public SampleRun records(String name, String raw, String... types) throws IOException {
    return add(name, raw.length(), new Content.Decoded(store(raw), List.of(types), false, null));
  }

  public SampleRun add(String name, long bytes, Content content) {
    files.put(name, new OutputFile(name, bytes, content, task));
    return this;
  }

  public SampleRun expected(String name, String raw) throws IOException {
    Path file = expectedFolder().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, raw, ISO_8859_1);
    return this;
  }

  public SampleRun both(String name, String expected, String output) throws IOException {
    return expected(name, expected).output(name, output);
  }

  public Path expectedFolder() {
    return root.resolve("src/expected");
  }

  public JobPlan plan() {
    Path folder = root.resolve("target");
    JobPlan.Output output = new JobPlan.Output(folder.resolve("output").toString(), false);
    Expect expect = ExpectXml.read(rules);
    return new JobPlan(
        id,
        "com.acme.PhoneJob",
        List.of(),
        Map.of(),
        input,
        output,
        null,
        allowed,
        input instanceof JobPlan.Input.Overridden ? expect.forAnyInput() : expect,
        expectedFolder(),
        folder,
        readsFrom,
        Map.of(),
        Set.of(),
        null,
        List.of());
  }

  public Outcome outcome() {
    List<OutputFile> output = List.copyOf(files.values());
    return new Outcome(Duration.ofMillis(210), end, jobs, observations, printed, output, observed);
  }

  public Verdict check(Checks checks) throws IOException {
    return new Checker(checks, false).check(plan(), outcome());
  }

  public Verdict verify() throws IOException {
    return check(VerifyGoal.CHECKS);
  }

  /** Returns the ids of the findings that {@code hadoop:verify} reports. */
  public List<String> findings() throws IOException {
    return verify().findings().stream().map(Finding::id).toList();
  }

  /** Returns the message and the details of the only finding. */
  public List<String> message() throws IOException {
    List<Finding> findings = verify().findings();
    assertThat(findings).hasSize(1);
    Finding finding = findings.get(0);
    return Stream.concat(Stream.of(finding.what()), DetailLines.of(finding.details()).stream())
        .filter(line -> !line.contains("mvn hadoop:trace"))
        .toList();
  }

  private String store(String raw) throws IOException {
    Path file = Files.createTempFile(root, "output", "");
    return Files.writeString(file, raw, ISO_8859_1).toString();
  }
}

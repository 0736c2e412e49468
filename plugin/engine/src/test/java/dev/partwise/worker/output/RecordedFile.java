package dev.partwise.worker.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.SampleRun;
import dev.partwise.goal.record.RecordGoal;
import dev.partwise.goal.record.Recorder;
import dev.partwise.protocol.OutputFile;
import dev.partwise.protocol.RunConditions;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.hook.Contexts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One output file, decoded as a worker does, and its {@code expected/}. */
final class RecordedFile {
  final SampleRun run;
  private final Path root;

  RecordedFile(Path root) throws IOException {
    this.root = Files.createDirectories(root);
    this.run = new SampleRun(root);
  }

  RecordedFile write(RecordWriters.Content content) throws IOException {
    Folders.delete(root.resolve("output"));
    content.writeTo(Files.createDirectories(root.resolve("output")).resolve("part"));
    RunRequest request = Contexts.of(root, RunConditions.PLAIN).request();
    run.files.clear();
    for (OutputFile file :
        new LocalOutput(request, List.of(), any -> Optional.empty())
            .list(request.data().output())) {
      run.files.put(file.name(), file);
    }
    return this;
  }

  RecordedFile record(RecordWriters.Content content) throws IOException {
    assertThat(Recorder.record(write(content).run.check(RecordGoal.CHECKS)).skipped()).isNull();
    return this;
  }

  /** Returns the text of the findings that {@code hadoop:verify} reports for this content. */
  String complaint(RecordWriters.Content content) throws IOException {
    return write(content).run.findings().isEmpty() ? "" : String.join("\n", run.message());
  }

  String stored(String name) throws IOException {
    return new String(Files.readAllBytes(run.expectedFolder().resolve(name)), UTF_8);
  }
}

package dev.partwise.worker.finding.record;

import dev.partwise.protocol.FileFormat;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Symptom;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Detects a binary file, such as a SequenceFile, that a job reads as lines of text. */
@Detects(id = WrongInputFormat.ID, rank = 60)
final class WrongInputFormat {
  static final String ID = "wrong-input-format";

  private WrongInputFormat() {}

  /**
   * Reports a fault if the file that a task has opened with a line reader has a known binary
   * format.
   */
  static void check(FileSplit split, JobConf conf) throws IOException {
    File file = StandIns.current().fileOf(split.getPath()).toFile();
    FileFormat format = file.isFile() && file.canRead() ? FileFormat.of(file.toPath()) : null;
    if (format == null) {
      return;
    }
    String inputFormat = JobSettings.inputFormat(conf);
    Finding finding =
        Finding.failure(
            ID,
            "%s read %s as lines of text, but it is %s."
                .formatted(inputFormat, WorkingFolder.show(file.toPath()), format.description()),
            List.of(),
            "Call job.setInputFormatClass(%s.class), or setInputFormat with the mapred API."
                .formatted(format.inputFormat()));
    // A mapper that receives binary data as lines can throw anything, so this fault explains any
    // exception.
    RunContext.report(
        new ObservedFault(finding, inputFormat + format).causing(Symptom.ANY_EXCEPTION));
  }
}

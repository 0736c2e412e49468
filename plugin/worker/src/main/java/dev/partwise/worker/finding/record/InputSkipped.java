package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.RunFiles;
import dev.partwise.protocol.hook.After;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.log.WorkingFolder;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.sandbox.guard.OwnedPaths;
import dev.partwise.worker.sandbox.standin.StandIns;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Detects an input file that Hadoop skips because its name starts with an underscore or a dot. */
@Detects(id = InputSkipped.ID, rank = 370)
@Hooks(Layer.OBSERVER)
public final class InputSkipped {
  static final String ID = "input-skipped";

  /**
   * The metadata files that Hadoop, Parquet, Spark, Git, editors and desktops put next to data.
   * Skipping them is not reported.
   */
  private static final String BOOKKEEPING =
      "_(SUCCESS|partwise\\.txt|metadata|common_metadata|index|masterindex|partitions?(\\.lst)?"
          + "|(started|committed)_.*|README.*)"
          + "|\\.(DS_Store|_.*|git.*|hg.*|keep|directory|editorconfig|~lock.*|#.*|nfs.*|.*\\.(crc|sw[a-p])|.*~)";

  private InputSkipped() {}

  @After(
      in = {
        "mapreduce.lib.input.FileInputFormat$MultiPathFilter",
        "mapred.FileInputFormat$MultiPathFilter"
      })
  public static boolean accept(boolean accepted, Object filter, org.apache.hadoop.fs.Path path) {
    String name = path.getName();
    if (!accepted
        && (name.startsWith("_") || name.startsWith("."))
        && !OutputNames.isMarker(name)
        && !name.matches(BOOKKEEPING)
        && RecordChecks.current() != null) {
      File file = localFile(path);
      if (file.isFile() && file.length() > 0 && isGiven(file.toPath())) {
        RunContext.report(fault(WorkingFolder.show(file.toPath())));
      }
    }
    return accepted;
  }

  private static ObservedFault fault(String path) {
    return new ObservedFault(
        Finding.warning(
            ID,
            path + " has data, but was not read: Hadoop skips names that start with _ or a dot.",
            List.of(),
            "Rename the file, or move it out of the input."),
        path);
  }

  /**
   * Whether a file is input that the user supplied. A file that an earlier job of the driver wrote
   * is not reported, because that job gave it a hidden name on purpose.
   */
  private static boolean isGiven(Path file) {
    return !OwnedPaths.current().isPrivate(file)
        || file.startsWith(WorkingFolder.PATH.resolve(RunFiles.INPUT));
  }

  private static File localFile(org.apache.hadoop.fs.Path path) {
    return StandIns.current().fileOf(path).toFile();
  }
}

package dev.partwise.worker.condition;

import dev.partwise.protocol.Condition;
import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.hook.ThreadScope;
import java.lang.invoke.MethodHandle;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.JobContext;

/**
 * The {@code splits} condition. It splits a job's input as if the files had very small blocks. The
 * job's input format still computes the splits, so an unsplittable file stays whole, and the job's
 * minimum split size is respected.
 */
@Hooks(Layer.CONDITION)
public final class SmallSplits extends AppliedCondition {
  private static final String NEW_API = "mapreduce.lib.input.FileInputFormat";
  private static final String OLD_API = "mapred.FileInputFormat";
  private static final int FEWEST_PIECES = 4;
  private static final int FEWEST_PIECES_WITH_RETRIES = 2;

  /** Once a job has this many extra splits, each remaining file is only cut in two. */
  private static final int ENOUGH_ADDED_SPLITS = 6;

  private static final int MOST_ADDED_SPLITS = 24;
  private static final long SMALLEST_BLOCK = 4;

  /**
   * The smallest split size for a bzip2 file. Older versions of Hadoop read records twice from
   * splits that are smaller than bzip2's blocks.
   */
  private static final long SMALLEST_BZIP2_BLOCK = 1 << 20;

  /**
   * Mirrors {@code FileInputFormat}'s {@code SPLIT_SLOP}: the last split of a file may be up to
   * this many times the split size.
   */
  private static final double SLOP = 1.1;

  /** The state of the job whose splits the calling thread is computing. */
  private final class Cutting {
    private long added;
    private long fileLength;
    private boolean hasTinyFile;

    long blockSizeOf(FileStatus file) {
      fileLength = file.getLen();
      String name = file.getPath().getName();
      // Cut the input into fewer splits if task retries are simulated too, because each task
      // then runs twice. The job is also run without retries, and that run tests the larger
      // number of splits.
      int fewest = conditions().has(Condition.RETRIES) ? FEWEST_PIECES_WITH_RETRIES : FEWEST_PIECES;
      int wanted = added < ENOUGH_ADDED_SPLITS ? fewest + random(name).nextInt(2) : 2;
      long pieces = Math.max(1, Math.min(wanted, MOST_ADDED_SPLITS - added));
      long smallest = name.endsWith(".bz2") ? SMALLEST_BZIP2_BLOCK : SMALLEST_BLOCK;
      hasTinyFile |= fileLength <= smallest * SLOP;
      return Math.min(file.getBlockSize(), Math.max(smallest, fileLength / pieces + 1));
    }
  }

  SmallSplits(RunContext run) {
    super(Condition.SPLITS, run);
  }

  // The try block never reads its resource, which is only there to be closed.
  @SuppressWarnings("try")
  @Around(in = "mapreduce.JobSubmitter")
  public static int writeSplits(MethodHandle stock, Object submitter, JobContext job, Object folder)
      throws Throwable {
    SmallSplits condition = ClusterConditions.find(SmallSplits.class);
    if (condition == null) {
      return (int) stock.invoke(submitter, job, folder);
    }
    Cutting cutting = condition.new Cutting();
    try (ThreadScope scope = ThreadScope.open(cutting)) {
      int splits = (int) stock.invoke(submitter, job, folder);
      if (cutting.added > 0) {
        condition.count(splits);
      } else if (cutting.hasTinyFile) {
        condition.needsInput(
            "the files of the sample are too small to split",
            "Add a file with several lines (for bzip2, a file of over 2 MB).");
      } else {
        condition.cannotApply(
            "the job's input format does not divide the sample into smaller splits");
      }
      return splits;
    }
  }

  @Redirect(in = {NEW_API, OLD_API})
  public static long getBlockSize(FileStatus file) {
    Cutting splits = ThreadScope.find(Cutting.class);
    return splits == null ? file.getBlockSize() : splits.blockSizeOf(file);
  }

  @Around(in = {NEW_API, OLD_API})
  public static long computeSplitSize(MethodHandle stock, Object format, long a, long b, long c)
      throws Throwable {
    long size = (long) stock.invoke(format, a, b, c);
    Cutting splits = ThreadScope.find(Cutting.class);
    if (splits != null && splits.fileLength > size * SLOP) {
      splits.added += splits.fileLength / size;
    }
    return size;
  }
}

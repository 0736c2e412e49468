package dev.partwise.template.words;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts how often each word occurs, whatever its letter case. */
public final class WordCountJob extends Configured implements Tool {
  /** Writes a 1 for each word: a run of letters and digits, which may have an apostrophe inside. */
  public static final class WordMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+('\\p{L}+)?");
    private static final LongWritable ONE = new LongWritable(1);

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      String text = line.toString().toLowerCase(Locale.ROOT).replace('’', '\'');
      if (text.contains("\0") || text.contains("\uFFFD")) {
        throw new IOException(
            "The line at byte " + offset + " is not UTF-8. Save the file as that.");
      }
      for (Matcher word = WORD.matcher(text); word.find(); ) {
        context.write(new Text(word.group()), ONE);
      }
    }

    /** Hadoop would take text in a file that is named .bz2 for an empty archive. */
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      InputSplit split = context.getInputSplit();
      Path file = split instanceof FileSplit ? ((FileSplit) split).getPath() : null;
      if (file != null && file.getName().endsWith(".bz2") && split.getLength() > 0) {
        try (InputStream in = file.getFileSystem(context.getConfiguration()).open(file)) {
          if (in.read() != 'B' || in.read() != 'Z' || in.read() != 'h') {
            throw new IOException("Cannot read " + file + ": not a bzip2 file");
          }
        }
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    if (args.length != 2) {
      System.err.println("Usage: WordCountJob [-Dproperty=value ...] <input> <output>");
      return 2;
    }
    Job job = Job.getInstance(getConf(), "word-count");
    job.setJarByClass(WordCountJob.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileInputFormat.setInputDirRecursive(job, true);
    job.setMapperClass(WordMapper.class);
    // A sum of sums is the same sum, so the reducer can also run early, on each mapper's output.
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new WordCountJob(), args));
  }
}

package com.acme.wild;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Reads {@code stop.txt} from the distributed cache, where -files or a third argument puts it. */
public class StopWords extends Configured implements Tool {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new StopWords(), args));
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = WordCount.job(getConf(), args[0], args[1]);
    if (args.length > 2) {
      job.addCacheFile(new URI(args[2]));
    }
    job.setReducerClass(Filter.class);
    return job.waitForCompletion(true) ? 0 : 1;
  }

  static class Filter extends IntSumReducer<Text> {
    private List<String> stopWords;

    @Override
    protected void setup(Context context) throws IOException {
      try (BufferedReader reader = new BufferedReader(new FileReader("stop.txt", UTF_8))) {
        stopWords = reader.lines().toList();
      }
    }

    @Override
    public void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      if (!stopWords.contains(word.toString())) {
        super.reduce(word, counts, context);
      }
    }
  }
}

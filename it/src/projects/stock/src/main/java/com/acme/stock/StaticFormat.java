package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.util.Date;
import java.util.TimeZone;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileAsTextInputFormat;

/** Reads two files of a class that only their headers name, and that two threads cannot share. */
public class StaticFormat {
  private static final int DAYS = 20_000;

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job("days", args[0]);
    for (int file = 0; file < 2; file++) {
      try (SequenceFile.Writer out =
          SequenceFile.createWriter(
              job.getConfiguration(),
              SequenceFile.Writer.file(new Path("days/" + file)),
              SequenceFile.Writer.keyClass(IntWritable.class),
              SequenceFile.Writer.valueClass(Day.class))) {
        for (int number = file * DAYS; number < (file + 1) * DAYS; number++) {
          Day day = new Day();
          day.set(number);
          out.append(new IntWritable(number), day);
        }
      }
    }
    job.setInputFormatClass(SequenceFileAsTextInputFormat.class);
    job.setMapperClass(Judge.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Day extends IntWritable {
    private static final SimpleDateFormat FORMAT = new SimpleDateFormat("yyyy-MM-dd");

    static {
      FORMAT.setTimeZone(TimeZone.getTimeZone("UTC"));
    }

    @Override
    public String toString() {
      return FORMAT.format(new Date(get() * 86_400_000L));
    }
  }

  static class Judge extends Mapper<Text, Text, Text, IntWritable> {
    @Override
    protected void map(Text number, Text day, Context context)
        throws IOException, InterruptedException {
      String right = LocalDate.ofEpochDay(Long.parseLong(number.toString())).toString();
      context.write(new Text(day.toString().equals(right) ? "right" : "wrong"), new IntWritable(1));
    }
  }
}

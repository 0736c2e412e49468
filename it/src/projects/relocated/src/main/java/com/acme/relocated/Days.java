package com.acme.relocated;

import com.acme.WordCount;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.joda.time.LocalDate;

/**
 * Writes a Joda date for each line. With {@code by-name}, that depends on where Joda's classes are.
 */
public class Days {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Dates.class);
    job.setNumReduceTasks(0);
    job.setOutputValueClass(Day.class);
    job.setOutputFormatClass(SequenceFileOutputFormat.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Day implements Writable {
    private LocalDate date;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeUTF(date.toString());
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      date = LocalDate.parse(in.readUTF());
    }

    @Override
    public String toString() {
      return "in " + date.getYear();
    }
  }

  static class Dates extends Mapper<Object, Text, Text, Day> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      Day day = new Day();
      boolean byName = context.getConfiguration().getBoolean("by-name", false);
      day.date =
          new LocalDate(2024, 3, 1).plusDays(byName ? LocalDate.class.getName().length() : 0);
      context.write(line, day);
    }
  }
}

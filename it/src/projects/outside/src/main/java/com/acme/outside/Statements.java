package com.acme.outside;

import com.acme.WordCount;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Writes its counts to a database, through {@code DBOutputFormat} or a writer of its own. */
public class Statements {
  private static final String INSERT = "insert into counts values (?, ?)";

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    DBConfiguration.configureDB(
        job.getConfiguration(),
        "org.h2.Driver",
        "jdbc:h2:mem:counts;INIT=create table if not exists counts(word varchar(5) primary key, n bigint)");
    job.getConfiguration().set("style", args[2]);
    job.setReducerClass(args[2].equals("hadoops-dated") ? DatedRows.class : Rows.class);
    if (args[2].startsWith("hadoops")) {
      DBOutputFormat.setOutput(job, "counts", "word", "n");
    } else {
      job.setOutputFormatClass(Forgiving.class);
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Count implements DBWritable {
    private String word;
    private long count;
    private transient Configuration conf;

    @Override
    public void write(PreparedStatement insert) throws SQLException {
      insert.setString(1, word.substring(0, Math.min(word.length(), conf.getInt("width", 1))));
      insert.setLong(conf.getInt("column", 2), count * conf.getInt("sign", 1));
    }

    @Override
    public void readFields(ResultSet row) {
      throw new UnsupportedOperationException();
    }
  }

  static class Rows extends Reducer<Text, IntWritable, Count, NullWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context)
        throws IOException, InterruptedException {
      Count row = new Count();
      row.word = word.toString();
      row.count = WordCount.sum(counts);
      row.conf = context.getConfiguration();
      context.write(row, NullWritable.get());
    }
  }

  static class Dated extends Count {
    private final java.sql.Date day = java.sql.Date.valueOf("2024-03-01");

    @Override
    public void write(PreparedStatement insert) throws SQLException {
      insert.setString(1, day.toString().substring(5));
      insert.setLong(2, 1);
    }
  }

  static class DatedRows extends Reducer<Text, IntWritable, Count, NullWritable> {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Dated(), NullWritable.get());
    }

    @Override
    protected void reduce(Text word, Iterable<IntWritable> counts, Context context) {}
  }

  /** Its writer catches every exception. */
  static class Forgiving extends FileOutputFormat<Count, NullWritable> {
    @Override
    public RecordWriter<Count, NullWritable> getRecordWriter(TaskAttemptContext task)
        throws IOException {
      String style = task.getConfiguration().get("style");
      Connection database;
      PreparedStatement insert;
      try {
        database = new DBConfiguration(task.getConfiguration()).getConnection();
        database.setAutoCommit(!style.startsWith("batches-"));
        insert = database.prepareStatement(INSERT);
      } catch (ClassNotFoundException | SQLException e) {
        throw new IOException(e);
      }
      succeeds(() -> database.createStatement().execute("create table counts(word varchar)"));
      return new RecordWriter<>() {
        @Override
        public void write(Count row, NullWritable nothing) {
          succeeds(() -> row.write(insert));
          if (style.startsWith("batches")) {
            succeeds(insert::addBatch);
          } else if (!succeeds(insert::execute) && style.equals("falls-back")) {
            succeeds(() -> database.createStatement().execute("update counts set n = n + 1"));
          }
        }

        @Override
        public void close(TaskAttemptContext context) {
          if (!style.equals("batches-unsent") && !succeeds(insert::executeBatch)) {
            succeeds(style.equals("batches-rolled-back") ? database::rollback : database::commit);
          }
          succeeds(() -> database.createStatement().executeQuery("select count(*) from counts"));
        }
      };
    }
  }

  interface Sql {
    void run() throws SQLException;
  }

  private static boolean succeeds(Sql statement) {
    try {
      statement.run();
      return true;
    } catch (SQLException e) {
      return false;
    }
  }
}

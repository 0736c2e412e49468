package com.acme.parquet;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.example.ExampleOutputFormat;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.slf4j.LoggerFactory;

/**
 * Copies each line to a Parquet file. With {@code adds.source}, it also writes whether its class
 * came from a jar or from a folder, so that the run from the jar has different output.
 */
public class WritesParquet {
  private static final MessageType LINE =
      MessageTypeParser.parseMessageType("message line { required binary text (UTF8); }");

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    // Each JVM has a temporary folder of its own.
    System.out.println(
        "in JVM " + Integer.toUnsignedString(System.getProperty("java.io.tmpdir").hashCode()));
    job.setJarByClass(WritesParquet.class);
    job.setMapperClass(Copies.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(ExampleOutputFormat.class);
    ExampleOutputFormat.setSchema(job, LINE);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Copies extends Mapper<Object, Text, Void, Group> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String source =
          context.getConfiguration().getBoolean("adds.source", false)
              ? " from " + WritesParquet.class.getResource("WritesParquet.class").getProtocol()
              : "";
      context.write(null, new SimpleGroup(LINE).append("text", line + source));
    }

    @Override
    protected void cleanup(Context context) {
      // This call passes an object of SLF4J to Hadoop.
      IOUtils.cleanupWithLogger(LoggerFactory.getLogger(Copies.class));
    }
  }
}

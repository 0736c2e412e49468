package com.acme.reruns;

import com.acme.WordCount;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.StdDateFormat;
import java.io.IOException;
import java.util.Map;
import org.apache.avro.Conversions;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericData;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.AvroFSInput;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/**
 * Writes the static state in which it finds Avro and Jackson, and then changes that state. Both
 * libraries are on Hadoop's class path. It prints an id of its JVM, and also writes that id to its
 * output if it gets a third argument.
 */
public class UsesLibraries {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    // Each JVM has a temporary folder of its own.
    String jvm = Integer.toUnsignedString(System.getProperty("java.io.tmpdir").hashCode());
    System.out.println("in JVM " + jvm);

    int conversions = GenericData.get().getConversions().size();
    boolean lenient = StdDateFormat.instance.isLenient();
    conf.set("found", conversions + " " + lenient + (args.length > 2 ? " " + jvm : ""));
    GenericData.get().addLogicalTypeConversion(new Conversions.UUIDConversion());
    StdDateFormat.instance.setLenient(false);

    // This class of Hadoop must implement the interface from the job's copy of Avro.
    Path words = new Path(args[0], "words.txt");
    try (SeekableInput in = new AvroFSInput(words.getFileSystem(conf).open(words), 0)) {
      in.seek(0);
    }

    job.setMapperClass(WritesJson.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class WritesJson extends Mapper<Object, Text, Text, IntWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      Map<String, String> found = Map.of("found", context.getConfiguration().get("found"));
      context.write(new Text(new ObjectMapper().writeValueAsString(found)), new IntWritable(1));
    }
  }
}

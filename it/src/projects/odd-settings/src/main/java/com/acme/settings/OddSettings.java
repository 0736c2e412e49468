package com.acme.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Sets what is hard to carry to a task, and has the task write out all that it sees. */
public class OddSettings extends Configured implements Tool {
  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new OddSettings(), args));
  }

  @Override
  public int run(String[] args) throws Exception {
    Configuration conf = getConf();
    conf.setInt("mapreduce.client.completion.pollinterval", 10);
    conf.set("odd.empty", "");
    conf.set("odd.spaces", "  a  ");
    conf.set("odd.text", "\t \r \n \r\n & < > ]]> \" 数据 😀");
    conf.set("odd.name <&>", "name");
    conf.set("odd.variable", "${odd.site}");
    conf.set("odd.final", "driver");
    conf.set("mapred.task.timeout", "123456");
    conf.set("io.seqfile.compress.blocksize", "");
    conf.unset("io.map.index.interval");
    conf.unset("odd.site");
    // Hadoop's default, over the site file's value.
    conf.set("io.file.buffer.size", "4096");
    show(args[0], args[1] + "/plain");

    conf.set("odd.control", "\u0001");
    try {
      show(args[0], args[1] + "/control");
    } catch (IOException | RuntimeException e) {
      // Depending on the versions, the job file cannot be written, or not be read back.
      FileSystem.get(conf).create(new Path(args[1], e.getCause().getClass().getName())).close();
    }
    return 0;
  }

  private void show(String input, String output) throws Exception {
    Job job = WordCount.job(getConf(), input, output);
    job.setMapperClass(Witness.class);
    job.setNumReduceTasks(0);
    job.waitForCompletion(true);
  }

  static class Witness extends Mapper<Object, Text, String, String> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      for (Map.Entry<String, String> setting : conf) {
        String mark = conf.getFinalParameters().contains(setting.getKey()) ? " (final)" : "";
        context.write(setting.getKey(), URLEncoder.encode(setting.getValue(), UTF_8) + mark);
      }
    }
  }
}

package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableName;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.log4j.Logger;

/** Writes what an earlier job could have changed, and is itself fit to share a JVM. */
public class ShowsTheJvm {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Facts.class);
    job.setNumReduceTasks(0);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Facts extends Mapper<Object, Text, String, Object> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      Configuration conf = new Configuration();
      conf.set("old.name", "value");
      context.write("deprecation", "" + conf.get("new.name"));
      context.write("resource", "" + conf.get("acme.resource"));
      context.write("writable", WritableName.getName(Text.class));
      context.write("logger", Logger.getLogger("com.acme.named").isDebugEnabled());
      context.write("user", context.getUser());
      context.write("zone", TimeZone.getDefault().getID());
      MapWritable map = new MapWritable();
      map.put(new Text("own"), new Tally(2));
      Tally copy = (Tally) ReflectionUtils.copy(conf, map, new MapWritable()).get(new Text("own"));
      context.write("copy", copy.count);
    }
  }
}

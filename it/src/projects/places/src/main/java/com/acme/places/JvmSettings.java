package com.acme.places;

import com.acme.WordCount;
import java.io.IOException;
import java.util.HashMap;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Its mapper reads a system property that the driver sets, and a variable that the POM does. */
public class JvmSettings {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Reads.class);
    System.setProperty("shop.region", "north");
    System.setProperty("hadoop.shop", "open");
    if (job.getConfiguration().getBoolean("sound", false)) {
      job.getConfiguration()
          .set("mapreduce.map.java.opts", "-Dshop.region=north -Dhadoop.shop=open");
      job.getConfiguration().set("mapreduce.map.env", "OTHER=1,SHOP_TIER=gold");
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Reads extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      System.setProperty("shop.own", "own");
      for (String word :
          new String[] {
            System.getProperty("shop.region"),
            System.getenv("SHOP_TIER"),
            System.getenv().get("SHOP_TIER"),
            System.getProperty("shop.own"),
            new HashMap<>(System.getProperties()).containsKey("hadoop.shop") + ""
          }) {
        context.write(new Text(String.valueOf(word)), new IntWritable(1));
      }
    }
  }
}

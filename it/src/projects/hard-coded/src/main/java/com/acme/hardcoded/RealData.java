package com.acme.hardcoded;

import com.acme.WordCount;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Counts the words in a folder that exists on its author's machine. */
public class RealData {
  static final String HOME = "/authors-home";

  public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration();
    String folder = HOME + "/victim";
    Job job =
        switch (args[0]) {
          case "folder" -> WordCount.job(conf, folder, HOME + "/out");
          case "lookup" -> {
            conf.set("lookup", folder + "/a.txt");
            Job adding = WordCount.job(conf, "input", "output");
            adding.setMapperClass(Lookups.AddsTheWord.class);
            yield adding;
          }
          case "setting" -> WordCount.job(conf, conf.get(args[1], "input"), "output");
          case "variables" -> {
            conf.set("inputs", "${env.SHOP},${more}");
            Job both = WordCount.job(conf, "none", "output");
            FileInputFormat.setInputPaths(both, conf.get("inputs"));
            yield both;
          }
          case "beside" -> {
            Job both = WordCount.job(conf, folder, "output");
            FileInputFormat.addInputPath(both, new Path("input"));
            yield both;
          }
          case "before" -> {
            WordCount.job(conf, folder, "step").waitForCompletion(true);
            yield WordCount.job(conf, "input", "output");
          }
          default -> {
            try (OutputStream out = FileSystem.get(conf).create(new Path(HOME + "/made/a"))) {
              out.write('x');
            }
            yield WordCount.job(conf, HOME + "/made", "output");
          }
        };
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}

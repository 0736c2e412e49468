package com.acme.wild;

import com.acme.WordCount;
import com.google.common.base.Joiner;
import java.io.File;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.log4j.Logger;
import org.objectweb.asm.ClassReader;

/** Writes out what it sees of the project's site file, logging set-up and libraries. */
public class OwnSetUp {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.setMapperClass(Witness.class);
    job.setNumReduceTasks(0);
    job.waitForCompletion(true);
  }

  static class Witness extends Mapper<Object, Text, String, Object> {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      context.write("site", context.getConfiguration().get("acme.site"));
      context.write("log", Logger.getLogger("com.acme.audit").getLevel());
      context.write("asm", jarOf(ClassReader.class));
      context.write("guava", jarOf(Joiner.class));
    }

    private static String jarOf(Class<?> type) {
      return new File(type.getProtectionDomain().getCodeSource().getLocation().getPath()).getName();
    }
  }
}

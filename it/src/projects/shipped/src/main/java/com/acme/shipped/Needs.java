package com.acme.shipped;

import com.acme.WordCount;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.commons.codec.binary.Base64;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;

/** Counts words, and one more that its driver or its mapper gets as the third argument says. */
public class Needs {
  private static String setByTheDriver = "unset";

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    Configuration conf = job.getConfiguration();
    job.setMapperClass(OneMore.class);
    conf.set("need", args[2]);
    conf.setBoolean("mapreduce.job.classloader", args[2].startsWith("hive-"));
    DBConfiguration.configureDB(conf, "org.h2.Driver", "jdbc:h2:mem:");
    if (args[2].equals("hive-exempt")) {
      conf.set(
          "mapreduce.job.classloader.system.classes",
          "-org.apache.hadoop.hive.,java.,javax.,org.slf4j.,org.apache.hadoop.");
    } else if (args[2].equals("cached-resource")) {
      job.addCacheFile(new URI(args[0] + "/words.txt#lookup.txt"));
    } else if (args[2].endsWith("-in-driver")) {
      conf.set("word", word(conf));
    }
    setByTheDriver = "set";
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  private static String word(Configuration conf) throws IOException {
    return switch (conf.get("need").replaceFirst("-(in-.*|own-loader|exempt|allowed)", "")) {
      case "json" -> new ObjectMapper().readTree("[\"parsed\"]").get(0).asText();
      case "system-resource" -> read(ClassLoader.getSystemResourceAsStream("word.txt"));
      case "cached-resource" -> read(Needs.class.getResourceAsStream("/lookup.txt"));
      case "jdbc" -> product(conf);
      case "hive" -> Decimals.one();
      case "codec" -> Base64.builder().get().encodeToString(new byte[] {1});
      default -> setByTheDriver;
    };
  }

  private static String read(InputStream in) throws IOException {
    try (in) {
      return "bytes:" + in.readAllBytes().length;
    }
  }

  /** This is how {@code DBInputFormat} and {@code DBOutputFormat} connect. */
  private static String product(Configuration conf) throws IOException {
    try (Connection database = new DBConfiguration(conf).getConnection()) {
      return database.getMetaData().getDatabaseProductName();
    } catch (ClassNotFoundException | SQLException e) {
      throw new IOException(e);
    }
  }

  static class Decimals {
    static String one() {
      return HiveDecimal.create(1).toString();
    }
  }

  static class OneMore extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      Configuration conf = context.getConfiguration();
      context.write(
          new Text(conf.get("word") == null ? word(conf) : conf.get("word")), new IntWritable(1));
    }
  }
}

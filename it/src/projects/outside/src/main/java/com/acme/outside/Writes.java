package com.acme.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.logging.FileHandler;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FilterOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** A word count whose reducer also does what the third argument names. */
public class Writes {
  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    job.getConfiguration().set("way", args[2]);
    job.setReducerClass(Summing.class);
    job.setOutputFormatClass(Wrapper.class);
    if (args[2].equals("keeps-to-itself")) {
      job.getConfiguration()
          .set("hadoop.tmp.dir", job.getConfiguration().get("outside") + "/scratch");
    }
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static class Wrapper extends FilterOutputFormat<Text, IntWritable> {
    Wrapper() {
      super(new TextOutputFormat<>());
    }
  }

  static class Summing extends IntSumReducer<Text> {
    @Override
    protected void cleanup(Context context) throws IOException {
      Configuration conf = context.getConfiguration();
      String way = conf.get("way");
      String outside = conf.get("outside") + "/";
      switch (way) {
        case "inserts" -> Tables.run(Tables.url(conf, way), "insert into words values ('fig')");
        case "selects" -> Tables.run(Tables.url(conf, way), "select count(*) from words");
        case "connects" ->
            new Socket(InetAddress.getLoopbackAddress(), conf.getInt("port", 0)).close();
        case "creates" -> Files.writeString(Paths.get(outside + way), "fig\n");
        case "creates-through-hadoop" ->
            FileSystem.get(conf).create(new Path(outside + way)).close();
        case "sends-a-datagram" -> {
          try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            socket.send(new DatagramPacket(new byte[1], 1, socket.getLocalSocketAddress()));
          }
        }
        case "uses-a-unix-socket" -> {
          UnixDomainSocketAddress address = UnixDomainSocketAddress.of("socket");
          try (ServerSocketChannel service =
              ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            SocketChannel.open(service.bind(address).getLocalAddress()).close();
          }
        }
        case "appends-a-line" -> append(outside + "keep.txt");
        case "appends-to-a-log" -> append(outside + "audit.log");
        case "appends-data" -> append(outside + "totals.csv");
        case "appends-a-ledger" -> append(outside + "payment_log.csv");
        case "creates-among-logs" ->
            Files.writeString(
                Files.createDirectories(Paths.get(outside + "logs")).resolve("run.log"), "fig\n");
        default -> {
          new FileHandler(Files.createDirectories(Paths.get(outside + "log")) + "/run.log", true)
              .close();
          new FileHandler(outside + "runs.txt", true).close();
          new FileHandler(outside + "java.txt").close();
          Files.createTempFile("step", "");
          Files.delete(Files.writeString(Paths.get(outside + "step"), "fig\n"));
          File.createTempFile("step", "", new File(outside)).delete();
          Tables.run("jdbc:h2:mem:", "create table words as select 'fig' as word");
        }
      }
    }

    private static void append(String file) throws IOException {
      try (Writer out = new FileWriter(file, UTF_8, true)) {
        out.write("fig\n");
      }
    }
  }
}

package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import java.net.URL;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;

/**
 * Uses a database in memory: one for each task, or one that the driver fills for Hadoop to read.
 */
public class Database {
  private static final String URL = "jdbc:h2:mem:words;DB_CLOSE_DELAY=-1";

  public static void main(String[] args) throws Exception {
    Job job = WordCount.job(args);
    if (args[2].equals("shared")) {
      try (Connection database = DriverManager.getConnection(URL)) {
        database.createStatement().execute("create table words as select 'fig' as word");
      }
      DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", URL);
    }
    job.setMapperClass(args[2].equals("shared") ? Reader.class : Calculator.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  private static Text ask(Connection database, String query) throws SQLException {
    try (database;
        ResultSet rows = database.createStatement().executeQuery(query)) {
      rows.next();
      return new Text(rows.getString(1));
    }
  }

  static class Calculator extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      try {
        ask(DriverManager.getConnection(URL), "select upper('fig')");
      } catch (SQLException e) {
        throw new IOException(e);
      }
    }
  }

  static class Reader extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      try {
        ask(
            new DBConfiguration(context.getConfiguration()).getConnection(),
            "select word from words");
      } catch (ClassNotFoundException | SQLException e) {
        throw new IOException(e);
      }
    }
  }
}

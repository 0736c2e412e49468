package com.acme.outside;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configuration;

/** Databases in the project's folder, whose tables are made as they are opened. */
final class Tables {
  private Tables() {}

  static String url(Configuration conf, String name) {
    return "jdbc:h2:"
        + conf.get("outside")
        + "/"
        + name
        + ";INIT=create table if not exists words(word varchar)";
  }

  static void run(String url, String sql) throws IOException {
    try (Connection database = DriverManager.getConnection(url)) {
      database.prepareStatement(sql).execute();
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }
}

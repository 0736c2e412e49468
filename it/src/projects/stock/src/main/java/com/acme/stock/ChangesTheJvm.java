package com.acme.stock;

import java.security.Security;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableName;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** Changes things that outlast a job, and then reports as {@link ShowsTheJvm} does. */
public class ChangesTheJvm {
  public static void main(String[] args) throws Exception {
    Configuration.addDeprecation("old.name", "new.name");
    Configuration.addDefaultResource("hdfs-acme.xml");
    WritableName.setName(Text.class, "short name");
    Logger.getLogger("com.acme.named").setLevel(Level.DEBUG);
    Security.setProperty("acme.policy", "changed");
    System.setProperty("HADOOP_USER_NAME", "etl");
    System.setProperty("user.timezone", "Pacific/Chatham");
    ShowsTheJvm.main(args);
  }
}

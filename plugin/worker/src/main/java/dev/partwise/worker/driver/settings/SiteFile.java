package dev.partwise.worker.driver.settings;

import dev.partwise.protocol.WorkerFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.util.ConfigUtil;

/**
 * Passes a job's properties to every {@code new Configuration()}, by registering them as the last
 * site file.
 */
public final class SiteFile {
  public static final String NAME = "partwise-site.xml";

  private SiteFile() {}

  public static void install(WorkerFolder workerFolder) throws IOException {
    write(workerFolder, Map.of());
    // Register the default and site files of HDFS, MapReduce and YARN before the file with
    // the job's properties, because later resources override earlier ones.
    Configuration.addDefaultResource("hdfs-default.xml");
    Configuration.addDefaultResource("hdfs-site.xml");
    ConfigUtil.loadResources();
    Configuration.addDefaultResource(NAME);
  }

  public static void write(WorkerFolder workerFolder, Map<String, String> properties)
      throws IOException {
    write(workerFolder.site().resolve(NAME), properties);
  }

  public static void write(Path file, Map<String, String> properties) throws IOException {
    SettingsXml xml = new SettingsXml();
    properties.forEach((name, value) -> xml.add(name, value, false, List.of()));
    Files.writeString(file, xml.toString());
  }
}

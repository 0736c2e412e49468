package dev.partwise.worker.hook.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.settings.SettingsXml;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * Omits default values from {@code job.xml}, since its reader loads the default files anyway. This
 * saves time: Hadoop writes and parses the file twice for each job, and all but a few dozen
 * settings are defaults.
 */
@Needs(in = "conf.Configuration", members = "properties")
@Hooks(Layer.SPEED)
public final class JobFile {
  private JobFile() {}

  @Redirect(
      in = {"mapreduce.JobSubmitter", "mapred.LocalJobRunner$Job"},
      optional = true)
  public static void writeXml(Configuration conf, OutputStream out) throws IOException {
    Properties defaults = rawSettings(new Configuration());
    Set<String> finals = conf.getFinalParameters();
    SettingsXml xml = new SettingsXml();
    Properties settings = rawSettings(conf);
    for (String name : settings.stringPropertyNames()) {
      String value = settings.getProperty(name);
      if (!value.equals(defaults.getProperty(name)) || finals.contains(name)) {
        String[] sources = conf.getPropertySources(name);
        xml.add(
            name,
            value,
            finals.contains(name),
            sources == null ? List.of() : Arrays.asList(sources));
      }
    }
    if (xml.isPlain()) {
      out.write(xml.toString().getBytes(UTF_8));
    } else {
      // A setting contains unusual characters, such as control characters, which Hadoop
      // versions write differently. So let Hadoop write the whole job.xml itself.
      conf.writeXml(out);
    }
  }

  private static Properties rawSettings(Configuration conf) {
    // Make the Configuration load its settings, which it does lazily.
    conf.size();
    return (Properties) PrivateMembers.get(Configuration.class, "properties", conf);
  }
}

package dev.partwise.template.phones;

import dev.partwise.template.driver.Options;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends phone numbers to one reducer per prefix, such as 136. The last reducer gets the rest. */
public final class PrefixPartitioner extends Partitioner<Text, Traffic> implements Configurable {
  private static final String[] PREFIXES = {"136", "137", "138", "139"};

  /** The length of a mobile number. Shorter phone numbers always go to the last reducer. */
  private static final int MOBILE_DIGITS = 11;

  private Configuration conf;
  private String[] prefixes = PREFIXES;

  @Override
  public int getPartition(Text phone, Traffic traffic, int reducers) {
    String number = phone.toString();
    for (int i = 0; i < prefixes.length; i++) {
      if (number.startsWith(prefixes[i]) && number.length() >= MOBILE_DIGITS) {
        return i;
      }
    }
    return prefixes.length;
  }

  /** Returns the number of partitions: one for each prefix, and one for all other phones. */
  static int partitions(Configuration conf) {
    return prefixes(conf).length + 1;
  }

  private static String[] prefixes(Configuration conf) {
    String[] prefixes = conf.getTrimmedStrings("phones.prefixes", PREFIXES);
    if (!String.join(",", prefixes).matches("\\d{1,11}(,\\d{1,11})*")) {
      throw Options.invalid(
          "phones.prefixes", conf.get("phones.prefixes"), "a list such as 136,137");
    }
    return prefixes;
  }

  /** Reads the prefixes from the configuration. Hadoop calls this method in each map task. */
  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    prefixes = prefixes(conf);
  }

  @Override
  public Configuration getConf() {
    return conf;
  }
}

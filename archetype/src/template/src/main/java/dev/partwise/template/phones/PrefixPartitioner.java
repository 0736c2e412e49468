package dev.partwise.template.phones;

import dev.partwise.template.driver.BadOptionException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Gives each prefix its own reducer, and all other numbers the one after those. */
public final class PrefixPartitioner extends Partitioner<Text, Traffic> implements Configurable {
  private static final String PREFIXES = "phones.prefixes";

  /** A shorter number is no mobile number, so its first digits are no prefix. */
  private static final int MOBILE_DIGITS = 11;

  private Configuration conf;
  private String[] prefixes;

  /** Returns the number of partitions: one for each prefix, and one for the others. */
  static int partitions(Configuration conf) {
    return prefixes(conf).length + 1;
  }

  private static String[] prefixes(Configuration conf) {
    String[] prefixes = conf.getTrimmed(PREFIXES, "136,137,138,139").split("\\s*,\\s*");
    if (prefixes.length == 0
        || !Arrays.stream(prefixes).allMatch(prefix -> prefix.matches("\\d{1,11}"))) {
      throw new BadOptionException(PREFIXES, conf.get(PREFIXES), "a list such as 136,137");
    }
    return prefixes;
  }

  /** Hadoop calls this in each task. It is how a partitioner gets its options. */
  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    prefixes = prefixes(conf);
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  @Override
  public int getPartition(Text phone, Traffic traffic, int reducers) {
    String number = phone.toString();
    for (int i = 0; i < prefixes.length && number.length() >= MOBILE_DIGITS; i++) {
      if (number.startsWith(prefixes[i])) {
        return i;
      }
    }
    return prefixes.length;
  }
}

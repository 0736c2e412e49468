package dev.partwise.it.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Writes a job's seeded random input, and computes the correct output without Hadoop. */
final class Data {
  private static final List<String> PREFIXES = List.of("136", "137", "138", "139", "150", "188");
  private static final int FIRST_YEAR = 1900;
  private static final int YEARS = 120;

  /**
   * The numbers of distinct domains and countries, which determine how many output files there are.
   */
  record Variety(int domains, int countries) {
    static final Variety USUAL = new Variety(200, 115);
    static final Variety EXTREME = new Variety(5000, 26 * 26);
  }

  private final SplittableRandom random = new SplittableRandom(1);
  private final Records output = new Records();
  private final Writer input;
  private final int lines;

  private Data(Writer input, int lines) {
    this.input = input;
    this.lines = lines;
  }

  /** Fills {@code <root>/<id>/input/}, and returns the output that the job must produce. */
  static Records write(Job job, int lines, Variety variety, Path root) throws IOException {
    Files.createDirectories(job.inputFile(root).getParent());
    try (Writer input = Files.newBufferedWriter(job.inputFile(root))) {
      Data data = new Data(input, lines);
      switch (job) {
        case RECORD_SHAPES -> data.shapes();
        case PHONE_TRAFFIC -> data.phones();
        case SITES_BY_DOMAIN -> data.sites(variety.domains());
        case PATENTS_BY_COUNTRY -> data.patents(variety.countries());
        case MAX_TEMPERATURE -> data.temperatures();
      }
      return data.output;
    }
  }

  /** One line in ten is too long, and one in ten too short. */
  private void shapes() throws IOException {
    List<String> endings = List.of("\t28\textra", "", "\t28");
    for (int i = 0; i < lines; i++) {
      int shape = Math.min(2, random.nextInt(10));
      String line = "name" + i + "\t" + random.nextInt(1000) + endings.get(shape);
      output.add(part(shape), write(line));
    }
  }

  /** There is a phone for every 15 lines, and some are much busier than others. */
  private void phones() throws IOException {
    int phones = Math.max(PREFIXES.size(), lines / 15);
    long[] up = new long[phones];
    long[] down = new long[phones];
    for (int i = 0; i < lines; i++) {
      int phone = skewed(phones, 2);
      int sent = random.nextInt(1, 9000);
      int received = random.nextInt(90_000);
      String source = "192.0.2." + phone % 250 + (i % 2 == 0 ? "\twww.example.com" : "");
      write(i + "\t" + phone(phone) + "\t" + source + "\t" + sent + "\t" + received + "\t200");
      up[phone] += sent;
      down[phone] += received;
    }
    for (int i = 0; i < phones; i++) {
      if (up[i] > 0) {
        String sums = phone(i) + "\t" + up[i] + "\t" + down[i] + "\t" + (up[i] + down[i]);
        output.add(part(Math.min(4, i % PREFIXES.size())), sums);
      }
    }
  }

  private static String phone(int index) {
    return PREFIXES.get(index % PREFIXES.size()) + (10_000_000 + index * 7919L % 89_999_999);
  }

  /** There is a site for every 3 lines, and half of them are in com. */
  private void sites(int domains) throws IOException {
    BitSet seen = new BitSet();
    for (int i = 0; i < lines; i++) {
      int site = random.nextInt(lines / 3);
      int other = site / 2 % (domains - 1);
      String domain = site % 2 == 0 ? "com" : "x" + Integer.toString(other, 36);
      String name = Integer.toUnsignedString(site * 0x9E3779B1, 36);
      String line = write("www." + name + "." + domain);
      if (!seen.get(site)) {
        seen.set(site);
        output.add(domain + ".txt", line);
      }
    }
  }

  /** About half of the rows are from one country, as in the real file. */
  private void patents(int countries) throws IOException {
    for (int i = 0; i < lines; i++) {
      int code = (('U' - 'A') * 26 + 'S' - 'A' + skewed(countries, 8)) % (26 * 26);
      String country = "" + (char) ('A' + code / 26) + (char) ('A' + code % 26);
      String start = 3_070_801 + i + "," + random.nextInt(1963, 2000) + ",1096,,\"" + country;
      String end = "\",\"IN\",,1,," + random.nextInt(800) + ",6,69,,4,,0.625,,,,,,,";
      output.add(country, write(start + end));
    }
  }

  private void temperatures() throws IOException {
    Map<Integer, Integer> highest = new HashMap<>();
    for (int i = 0; i < lines; i++) {
      int year = FIRST_YEAR + random.nextInt(YEARS);
      // Nearly a bell curve, so that the years' maxima differ.
      int temperature = random.nextInt(-200, 200) + random.nextInt(200) + random.nextInt(200);
      write(year + " " + temperature);
      highest.merge(year, temperature, Math::max);
    }
    highest.forEach((year, maximum) -> output.add(part(year % 2), year + "\t" + maximum));
  }

  private int skewed(int bound, int power) {
    return (int) (bound * Math.pow(random.nextDouble(), power));
  }

  private String write(String line) throws IOException {
    input.append(line).append('\n');
    return line;
  }

  private static String part(int reducer) {
    return "part-r-0000" + reducer;
  }
}

package dev.partwise.archetype;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares each job with a plain calculation, made from the records before they are made untidy.
 */
class RandomInputTest extends LocalHadoop {
  private static final int RECORDS = 300;

  private final Map<String, List<String>> expected = new TreeMap<>();
  private Random random;
  private UntidyFile file;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 4));
  }

  private void start(int seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    file = new UntidyFile(random);
  }

  private void expect(String place, String line) {
    expected.computeIfAbsent(place, name -> new ArrayList<>()).add(line);
  }

  private static String part(int partition, int reducers) {
    return "part-r-%05d".formatted(partition % reducers);
  }

  private Result check(SampleJob job, int reducers) throws Exception {
    int splitSize = file.text().length() / (1 + random.nextInt(4)) + random.nextInt(20);
    Result result =
        run(
            job,
            file.text(),
            KEEP,
            REDUCES + reducers,
            SPLIT_SIZE + splitSize,
            "mapreduce.local.map.tasks.maximum=2");
    assertThat(result.records()).isEqualTo(Result.byPlace(expected));
    assertThat(result.messages()).contains(file.counts());
    Map<Integer, String> rejected = new TreeMap<>();
    for (int i = 0; i < result.rejected(0).size(); i++) {
      rejected.put(
          Integer.valueOf(result.rejected(0).get(i).replaceFirst(".*in\\.txt:", "")),
          result.rejected(2).get(i));
    }
    assertThat(rejected).isEqualTo(file.damaged());
    return result;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void maxTemperature(int seed) throws Exception {
    start(seed);
    int reducers = 1 + random.nextInt(4);
    Map<Integer, Integer> highest = new HashMap<>();
    file.addHeaders("Year", "Temp");
    for (int i = 0; i < RECORDS; i++) {
      int year = 1900 + random.nextInt(100);
      int temperature = random.nextInt(900) - 600;
      highest.merge(year, temperature, Math::max);
      file.maybeAddDamaged(file.row(List.of("" + year, "999", "5")));
      file.addRecord(
          file.row(List.of("" + year, file.oneOf("%d", "%+05d").formatted(temperature))));
      file.maybeAddBlank(";;");
    }
    highest.forEach((year, temperature) -> expect(part(year, reducers), year + "\t" + temperature));
    check(SampleJob.MAX_TEMPERATURE, reducers);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void phoneTraffic(int seed) throws Exception {
    start(seed);
    int reducers = List.of(5, 1, 7).get(seed % 3);
    Map<String, Long> up = new HashMap<>();
    Map<String, Long> down = new HashMap<>();
    boolean named = file.addHeaders("Id", "Phone", "Host", "Bytes up", "Bytes down", "Status");
    for (int i = 0; i < RECORDS; i++) {
      String phone = (134 + random.nextInt(7)) + file.oneOf("0000000", "0") + random.nextInt(10);
      long sent = random.nextLong(1L << 40);
      long received = random.nextInt(100);
      up.merge(phone, sent, Long::sum);
      down.merge(phone, received, Long::sum);
      List<String> cells = new ArrayList<>(List.of("" + i, file.oneOf("", "+86") + phone));
      int hosts = named ? 1 : random.nextInt(3);
      cells.addAll(Collections.nCopies(hosts, file.oneOf("", "a, b; c", "192.0.2.1")));
      cells.addAll(List.of("" + sent, "" + received));
      List<String> damaged = new ArrayList<>(cells.subList(0, cells.size() - 1));
      damaged.addAll(List.of("n/a", "200"));
      file.maybeAddDamaged(file.row(damaged));
      cells.add(file.oneOf("200", "404", named ? "" : "500"));
      file.addRecord(file.row(cells));
      file.maybeAddBlank("\t\t");
    }
    up.forEach(
        (phone, sent) ->
            expect(
                part(phone.matches("13[6-9]\\d{8}") ? phone.charAt(2) - '6' : 4, reducers),
                phone + "\t" + sent + "\t" + down.get(phone) + "\t" + (sent + down.get(phone))));
    check(SampleJob.PHONE_TRAFFIC, reducers);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void sitesByDomain(int seed) throws Exception {
    start(seed);
    Map<String, String> places = new HashMap<>();
    file.addHeaders(file.oneOf("url", "site", "host", "domain"));
    for (int i = 0; i < RECORDS; i++) {
      String domain = file.oneOf("com", "co", "telecom", "net", "");
      String host = "h" + random.nextInt(3) + (domain.isEmpty() ? "" : "." + domain);
      String scheme = file.oneOf("", "https://");
      String rest = file.oneOf("", ".", ":80", "/A.org?q=1,2");
      places.put(scheme + host + rest, (domain.isEmpty() ? "other" : domain) + ".txt");
      file.maybeAddDamaged(file.row(List.of("a.com", host)));
      file.addRecord(file.row(List.of(scheme + file.anyCase(host) + rest)));
      file.maybeAddBlank("\"\"");
    }
    places.forEach((site, place) -> expect(place, site));
    Result result = check(SampleJob.SITES_BY_DOMAIN, 1 + random.nextInt(4));
    assertThat(result.files()).containsAllEntriesOf(Result.byPlace(expected));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void patentsByCountry(int seed) throws Exception {
    start(seed);
    file.addHeaders("Patent", "GYear", "GDate", "AppYear", "Country", "PoState");
    for (int i = 0; i < RECORDS; i++) {
      String country = file.oneOf("US", "CO", "JP", "");
      String row =
          file.row(
              List.of(
                  "" + (3_000_000 + i),
                  "1963",
                  file.oneOf("1096", "1,096"),
                  file.oneOf("", "1960"),
                  file.anyCase(country),
                  file.oneOf("IN", "")));
      expect(country.isEmpty() ? "unknown" : country, row);
      file.maybeAddDamaged(
          file.row(List.of("" + i, "1963", "1096", "", file.oneOf("USA", "../x"))));
      file.addRecord(row);
      file.maybeAddBlank(",,,,,");
    }
    check(SampleJob.PATENTS_BY_COUNTRY, 0);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void recordShapes(int seed) throws Exception {
    start(seed);
    int reducers = List.of(3, 1, 5).get(seed % 3);
    for (int i = 0; i < RECORDS; i++) {
      int fields = 1 + random.nextInt(5);
      String line =
          Stream.generate(() -> file.oneOf(fields == 1 ? "x" : "", "a b", "\"1,2\"", "\u00e9"))
              .limit(fields)
              .collect(Collectors.joining("\t"));
      expect(part(List.of(1, 1, 2, 0, 0).get(fields - 1), reducers), line);
      file.addRecord(line);
      file.maybeAddBlank("");
    }
    check(SampleJob.RECORD_SHAPES, reducers);
  }
}

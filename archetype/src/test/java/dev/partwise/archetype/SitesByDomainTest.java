package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.SITES_BY_DOMAIN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SitesByDomainTest extends LocalHadoop {
  private static final Charset GBK = Charset.forName("GBK");

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void givesTheSameFilesForAnyNumberOfReducers(int reducers) throws Exception {
    Result result =
        run(
            SITES_BY_DOMAIN,
            "HTTP://Www.Example.COM:80/a.net\nb.telecom\n192.0.2.7\n",
            REDUCES + reducers);
    assertThat(result.files())
        .isEqualTo(
            Map.of(
                "com.txt",
                List.of("HTTP://www.example.com:80/a.net"),
                "telecom.txt",
                List.of("b.telecom"),
                "other.txt",
                List.of("192.0.2.7")));
  }

  @Test
  void onlyTheHostDecides() throws Exception {
    List<String> com =
        List.of(
            "//a.com",
            "a.com.",
            "a.com:8080",
            "a.com?u=http://b.net",
            "a.com#b.net",
            "_dmarc.a.com",
            "ftp://User:b.net@a.com/",
            "https://a.com/@1,2;b.net",
            "https://a.com/http://b.net");
    List<String> other =
        List.of(
            "localhost",
            "url",
            "a.other",
            "http://[2001:db8::1]:80/a.com",
            "2001:db8::1",
            "192.0.2.7:80");
    Result result = run(SITES_BY_DOMAIN, String.join("\n", other) + "\n" + String.join("\n", com));
    assertThat(result.records())
        .isEqualTo(Result.byPlace(Map.of("com.txt", com, "other.txt", other)));
  }

  @Test
  void rejectsWhatIsNotOneSite() throws Exception {
    List<String> damaged =
        List.of(
            "a.com b.net",
            "a.com\tb.net",
            "a.com,b.net",
            "http://a.com/,http://b.net/",
            "1,a.com,b.net",
            "a..com",
            "a._com",
            "a.123",
            "http://",
            "http:/a.com",
            "../x",
            "a.com:x",
            "a." + "x".repeat(64),
            "a.com" + BOM + "b.net",
            bytesOf("a.com，b.net", UTF_8),
            bytesOf("例子.com", GBK));
    Result result =
        run(
            SITES_BY_DOMAIN,
            "Sites to visit\nURL\n" + String.join("\n", damaged) + "\nc.org",
            KEEP);
    assertThat(result.records()).isEqualTo(Map.of("org.txt", List.of("c.org")));
    assertThat(result.rejected(2)).containsExactlyInAnyOrderElementsOf(damaged);
    assertThat(result.rejected(1)).anyMatch(cause -> cause.contains("input.charset"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1254"})
  void lowerCasesHostsBeyondAscii(String name) throws Exception {
    Charset charset = Charset.forName(name);
    String input = "http://MÜNİH.de:80/Ü\nhttp://münih.de:80/Ü\n";
    assertThat(run(SITES_BY_DOMAIN, bytesOf(input, charset), "input.charset=" + name).records())
        .isEqualTo(Map.of("de.txt", List.of(bytesOf("http://münih.de:80/Ü", charset))));
  }

  @Test
  void aSignWithoutALowerCaseInItsCharsetStaysAsItIs() throws Exception {
    String site = bytesOf("Ⅻ.com", GBK);

    assertThat(run(SITES_BY_DOMAIN, site, "input.charset=GBK").records())
        .isEqualTo(Map.of("com.txt", List.of(site)));
  }

  @Test
  void keepsNamesInAnotherCharsetApart() throws Exception {
    // The second byte of 丂 is that of @, and the second byte of 丄 is that of A.
    List<String> com =
        Stream.of("例子.com", "测试.com", "丂丄.com").map(site -> bytesOf(site, GBK)).toList();
    List<String> china = List.of(bytesOf("例子.中国", GBK));
    Result result =
        run(
            SITES_BY_DOMAIN,
            "url\n" + String.join("\n", com) + "\n" + china.get(0),
            "input.charset=GBK");
    assertThat(result.records())
        .isEqualTo(Result.byPlace(Map.of("com.txt", com, "xn--fiqs8s.txt", china)));
  }
}

package dev.partwise.maven.add;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.job.Layout;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AdoptionTest {
  private static final PomEditor.PluginUse NEW =
      new PomEditor.PluginUse("dev.partwise", "hadoop-maven-plugin", "1", "verify-jobs", false);
  private static final String PLUGIN =
      "<plugin><groupId>dev.partwise</groupId><artifactId>hadoop-maven-plugin</artifactId>";

  @TempDir private Path base;

  private void add(String input, String... args) throws IOException {
    NewJob job =
        new NewJob(
            "words",
            "com.acme.Wörter",
            args.length == 0 ? null : List.of(args),
            input.isEmpty() ? null : base.resolve(input).toString());
    new Adoption(new Layout(base, base.resolve("target")), base.resolve("pom.xml"), NEW).add(job);
  }

  static Stream<Arguments> poms() {
    return Stream.of(
        Arguments.of("<project>\n  <name>a</name>\n</project>\n", UTF_8),
        Arguments.of(
            "\uFEFF<project>\r\n\t<!-- <build> é -->\r\n\t<build>\r\n\t</build>  \r\n</project>",
            UTF_8),
        Arguments.of(
            "<?xml version='1.0' encoding='ISO-8859-1'?><project><name>é &oslash;</name></project>",
            ISO_8859_1),
        Arguments.of(
            "<?xml version='1.0' encoding='US-ASCII'?><project><build><plugins></plugins></build></project>",
            US_ASCII),
        Arguments.of(
            "\uFEFF<?xml version='1.0' encoding='UTF-16'?><project><name>é</name></project>",
            UTF_16LE),
        Arguments.of(
            "<project><!--"
                + "x\r\n".repeat(9_000)
                + "--><build><plugins>"
                + PLUGIN
                + "<configuration><jobs><old><![CDATA[</jobs>]]></old></jobs></configuration></plugin></plugins></build></project>",
            UTF_8));
  }

  @ParameterizedTest
  @MethodSource("poms")
  void everyByteStaysAndMavenReadsTheJob(String pom, Charset charset) throws Exception {
    Files.writeString(base.resolve("pom.xml"), pom, charset);

    add("", "{input}", " ", "", "a<&>b");

    String edited = Files.readString(base.resolve("pom.xml"), charset);
    assertThat(edited.chars().boxed().toList()).containsSubsequence(pom.chars().boxed().toList());
    Model model = new MavenXpp3Reader().read(new StringReader(edited.replace("\uFEFF", "")), false);
    assertThat(model.getBuild().getPlugins()).hasSize(1);
    Plugin plugin = model.getBuild().getPlugins().get(0);
    Xpp3Dom job = ((Xpp3Dom) plugin.getConfiguration()).getChild("jobs").getChild("words");
    assertThat(plugin.getVersion()).isEqualTo("1");
    assertThat(plugin.getExecutions().get(0).getGoals()).containsExactly("verify");
    assertThat(job.getChild("mainClass").getValue()).isEqualTo("com.acme.Wörter");
    assertThat(job.getChild("args").getChildren())
        .extracting(Xpp3Dom::getValue)
        .containsExactly("{input}", " ", null, "a<&>b");
  }

  @Test
  void aJobIsAddedBelowCommentsAndBlankLinesWithoutMovingThem() throws IOException {
    String jobs = "            <old/> <!-- kept -->\n\n            <!-- last -->\n";
    String pom =
        "<project>\n  <build>\n    <plugins>\n      "
            + PLUGIN
            + "\n        <configuration>\n          <jobs>\n"
            + jobs
            + "          </jobs>\n        </configuration>\n      </plugin>\n    </plugins>\n  </build>\n</project>\n";
    byte[] edited =
        PomEditor.withJob(
            pom.getBytes(UTF_8),
            new PomEditor.PluginUse("dev.partwise", "hadoop-maven-plugin", null, null, false),
            new NewJob("words", "A", null, null));

    assertThat(new String(edited, UTF_8))
        .isEqualTo(
            pom.replace(
                jobs,
                jobs
                    + "            <words>\n              <mainClass>A</mainClass>\n            </words>\n"));
  }

  @Test
  void aPomWithBytesOfAnotherEncodingIsRefused() throws IOException {
    Files.writeString(base.resolve("pom.xml"), "<project><name>é</name></project>", ISO_8859_1);

    assertThatThrownBy(() -> add("")).hasMessageContaining("cannot be edited");
  }

  @Test
  void theNewLinesFollowTheStyleOfTheFile() throws IOException {
    Files.writeString(base.resolve("pom.xml"), "<project>\r\n\t<build/>\r\n</project>\r\n");

    add("");

    assertThat(Files.readString(base.resolve("pom.xml")))
        .startsWith(
            "<project>\r\n\t<build>\r\n\t\t<plugins>\r\n\t\t\t<plugin>\r\n\t\t\t\t<groupId>")
        .endsWith("\t\t\t</plugin>\r\n\t\t</plugins>\r\n\t</build>\r\n</project>\r\n");
  }

  @ParameterizedTest
  @CsvSource({
    "large.txt, <input>",
    "missing.txt, does not exist",
    "broken, cannot be edited",
    "taken, exists already"
  })
  void aRefusalChangesNothing(String input, String words) throws IOException {
    String pom = input.equals("broken") ? "<project><a></project>" : "<project/>";
    Files.writeString(base.resolve("pom.xml"), pom);
    Files.write(
        base.resolve(input.replace("missing", "other")),
        new byte[input.startsWith("large") ? 10_000_001 : 1]);
    if (input.equals("taken")) {
      Files.createDirectories(base.resolve("src/test/hadoop/words"));
    }
    List<Path> before = Folders.entries(base);

    assertThatThrownBy(() -> add(input)).hasMessageContaining(words);

    assertThat(Folders.entries(base)).isEqualTo(before);
    assertThat(base.resolve("pom.xml")).hasContent(pom);
  }

  @Test
  void whatAKilledBuildHasLeftIsNotAdopted() throws IOException {
    Files.writeString(base.resolve("pom.xml"), "<project/>");
    Files.writeString(base.resolve("words.txt"), "fig\n");
    Path samples = base.resolve("src/test/hadoop");
    Files.writeString(
        Files.createDirectories(samples.resolve(".partwise-tmp/input")).resolve("half.txt"), "f");

    add("words.txt");

    assertThat(samples.toFile().list()).containsOnly("words");
    assertThat(samples.resolve("words/input").toFile().list()).containsOnly("words.txt");
  }

  @Test
  void aCopyThatFailsIsTakenBack() throws IOException {
    Files.writeString(base.resolve("pom.xml"), "<project/>");
    for (String folder : List.of("a", "b")) {
      Files.writeString(
          Files.createDirectories(base.resolve("data/" + folder)).resolve("same.txt"), "fig\n");
    }

    assertThatThrownBy(() -> add("data/*/same.txt")).isInstanceOf(IOException.class);

    assertThat(base.toFile().list()).containsOnly("pom.xml", "data");
  }

  @ParameterizedTest
  @CsvSource({
    "com.acme.WordCount, word-count",
    "a.URLCount2Job, url-count2-job",
    "a.Jobs$Top_Ten, jobs-top-ten"
  })
  void anIdComesFromTheClass(String mainClass, String id) {
    assertThat(NewJob.idOf(mainClass)).isEqualTo(id);
  }
}

package dev.partwise.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** One test case of {@code target/hadoop-reports/TEST-<id>.xml}. */
public record JobReport(boolean failed, String text) {
  private static final Pattern FINDING = Pattern.compile("(?m)^\\[([a-z-]+)] ");
  private static final Pattern FILE =
      Pattern.compile("(?:(.+)/)?target/hadoop-reports/TEST-.+\\.xml");

  /** Returns the ids of its findings. */
  public List<String> findings() {
    return FINDING.matcher(text).results().map(match -> match.group(1)).toList();
  }

  public void expectClean() {
    assertThat(failed).as(text).isFalse();
    assertThat(findings()).as(text).isEmpty();
  }

  /** Asserts that the job failed with this finding and no other. */
  public void expectFailure(String finding, String... words) {
    expectOnly(finding, words);
    assertThat(failed).as(text).isTrue();
  }

  public void expectWarning(String finding, String... words) {
    expectOnly(finding, words);
    assertThat(failed).as(text).isFalse();
  }

  private void expectOnly(String finding, String... words) {
    assertThat(findings()).as(text).containsExactly(finding);
    for (String word : words) {
      assertThat(text).contains(word);
    }
  }

  /** Reads the reports of all modules, except for reports from earlier builds. */
  static Map<String, JobReport> readAll(Path project, FileTime since) throws IOException {
    Map<String, JobReport> reports = new TreeMap<>();
    for (String name : Trees.names(project)) {
      Matcher match = FILE.matcher(name);
      Path file = project.resolve(name);
      if (match.matches() && Files.getLastModifiedTime(file).compareTo(since) > 0) {
        String module = match.group(1) == null ? "" : match.group(1) + ":";
        NodeList cases = testCases(file);
        for (int i = 0; i < cases.getLength(); i++) {
          Element test = (Element) cases.item(i);
          boolean failed = test.getElementsByTagName("failure").getLength() > 0;
          reports.put(
              module + test.getAttribute("name"), new JobReport(failed, test.getTextContent()));
        }
      }
    }
    return reports;
  }

  private static NodeList testCases(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(in)
          .getElementsByTagName("testcase");
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(file + " is not XML", e);
    }
  }
}

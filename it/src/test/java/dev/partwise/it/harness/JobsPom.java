package dev.partwise.it.harness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** A project's POM, whose jobs are read and rearranged without the plugin. */
public final class JobsPom {

  /** A job as the POM declares it, with Maven's properties filled in. */
  public record Job(
      String id,
      String mainClass,
      String input,
      List<String> args,
      Map<String, String> properties) {}

  private final Project project;
  private final Document pom;
  private final Map<String, String> values = new HashMap<>();

  public JobsPom(Project project) throws Exception {
    this.project = project;
    pom =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(project.path("pom.xml").toFile());
    values.put("project.basedir", project.folder().toString());
    values.put("words", project.path("../common/words").normalize().toString());
    values.putAll(properties(pom.getDocumentElement()));
    // Merge the jobs that profiles declare into the main list.
    NodeList lists = pom.getElementsByTagName("jobs");
    for (int i = 1; i < lists.getLength(); i++) {
      children((Element) lists.item(i)).forEach(jobs()::appendChild);
    }
  }

  /**
   * Keeps only these jobs, in this order, and removes their rules and {@code <allow>} so that
   * neither affects the verdicts.
   */
  public void keep(List<String> ids, Map<String, String> moreProperties) throws Exception {
    Map<String, Element> all = new HashMap<>();
    for (Element job : children(jobs())) {
      all.put(job.getTagName(), (Element) jobs().removeChild(job));
    }
    for (String id : ids) {
      Element job = all.get(id);
      children(job).stream()
          .filter(part -> part.getTagName().matches("expect|allow|cases"))
          .forEach(job::removeChild);
      Node properties =
          child(job, "properties")
              .orElseGet(() -> (Element) job.appendChild(pom.createElement("properties")));
      moreProperties.forEach(
          (name, value) -> properties.appendChild(pom.createElement(name)).setTextContent(value));
      jobs().appendChild(job);
    }
    TransformerFactory.newInstance()
        .newTransformer()
        .transform(new DOMSource(pom), new StreamResult(project.path("pom.xml").toFile()));
  }

  public List<Job> read() {
    List<Job> jobs = new ArrayList<>();
    for (Element job : children(jobs())) {
      Map<String, String> properties = properties((Element) jobs().getParentNode());
      properties.putAll(properties(job));
      jobs.add(
          new Job(
              job.getTagName(),
              text(child(job, "mainClass").orElseThrow()),
              child(job, "input").map(this::text).orElse("input"),
              child(job, "args")
                  .map(args -> children(args).stream().map(this::text).toList())
                  .orElse(List.of("{input}", "{output}")),
              properties));
    }
    return jobs;
  }

  private Element jobs() {
    return (Element) pom.getElementsByTagName("jobs").item(0);
  }

  private Map<String, String> properties(Element owner) {
    Map<String, String> properties = new LinkedHashMap<>();
    child(owner, "properties")
        .ifPresent(
            list -> children(list).forEach(each -> properties.put(each.getTagName(), text(each))));
    return properties;
  }

  private String text(Element element) {
    return Pattern.compile("\\$\\{(.+?)}")
        .matcher(element.getTextContent())
        .replaceAll(
            name -> Matcher.quoteReplacement(values.getOrDefault(name.group(1), name.group())));
  }

  private static Optional<Element> child(Element parent, String name) {
    return children(parent).stream().filter(child -> child.getTagName().equals(name)).findFirst();
  }

  private static List<Element> children(Element parent) {
    NodeList nodes = parent.getChildNodes();
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast)
        .toList();
  }
}

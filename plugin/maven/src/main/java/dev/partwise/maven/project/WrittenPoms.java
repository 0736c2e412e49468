package dev.partwise.maven.project;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The POMs of a build's modules and of their parents, with their {@code ${...}} expressions
 * unresolved.
 */
public record WrittenPoms(List<Model> models) {
  public static WrittenPoms of(List<MavenProject> modules) {
    return new WrittenPoms(
        modules.stream()
            .flatMap(module -> Stream.iterate(module, Objects::nonNull, MavenProject::getParent))
            .distinct()
            .map(each -> requireNonNullElse(each.getOriginalModel(), each.getModel()))
            .toList());
  }

  /** Returns the XML of all the POMs as one text. */
  public String text() throws IOException {
    StringWriter text = new StringWriter();
    for (Model model : models) {
      new MavenXpp3Writer().write(text, model);
    }
    return text.toString();
  }

  /** Returns each POM, followed by its profiles. */
  public List<ModelBase> withProfiles() {
    return models.stream()
        .<ModelBase>flatMap(model -> Stream.concat(Stream.of(model), model.getProfiles().stream()))
        .toList();
  }

  /** Returns the properties that some texts use, directly or through other properties. */
  public Set<String> propertiesUsedBy(Stream<@Nullable String> texts) {
    Set<String> names =
        texts.flatMap(WrittenPoms::expressionsIn).collect(Collectors.toCollection(HashSet::new));
    List<String> further;
    do {
      further =
          withProfiles().stream()
              .flatMap(part -> names.stream().map(part.getProperties()::getProperty))
              .flatMap(WrittenPoms::expressionsIn)
              .toList();
    } while (names.addAll(further));
    return names;
  }

  /** Returns the names of the properties that a text uses. */
  public static Stream<String> expressionsIn(@Nullable String text) {
    return Pattern.compile("\\$\\{([^}]+)}")
        .matcher(requireNonNullElse(text, ""))
        .results()
        .map(match -> match.group(1));
  }
}

package dev.partwise.maven.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a project that declares the job {@code words} and has a sample for it. */
public abstract class WithSampleProject {
  protected SampleProject project;

  @BeforeEach
  protected void create(@TempDir Path folder) throws IOException {
    project = new SampleProject(folder.toRealPath()).samples("words");
    words("");
  }

  /** Declares {@code words} alone, with these elements beside its main class. */
  protected SampleProject words(String elements) {
    return project.jobs(SampleProject.job("words", elements));
  }

  protected static String args(String... args) {
    return Stream.of(args)
        .map(arg -> "<arg>" + arg + "</arg>")
        .collect(Collectors.joining("", "<args>", "</args>"));
  }
}

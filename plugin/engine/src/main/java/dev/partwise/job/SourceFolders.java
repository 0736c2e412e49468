package dev.partwise.job;

import java.nio.file.Path;
import java.util.List;

/**
 * Where a module's code and resources are, apart from those that its build generates.
 *
 * @param main the sources, and all of {@code src} that a generator might read
 * @param tests the sources and resources of the tests
 * @param resources those of both kinds
 */
public record SourceFolders(
    List<Path> main, List<Path> tests, List<Path> resources, Path classes, Path testClasses) {}

package dev.partwise.job;

import java.nio.file.Path;
import java.util.List;

/**
 * The folders with a module's code and resources, excluding the sources that its build generates.
 *
 * @param main the main sources, and everything else in {@code src} that a code generator might read
 * @param tests the sources and resources of the tests
 * @param resources the main resources and the test resources
 */
public record SourceFolders(
    List<Path> main, List<Path> tests, List<Path> resources, Path classes, Path testClasses) {}

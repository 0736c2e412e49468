package dev.partwise.protocol.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the places that users name for Hadoop: paths, globs and URIs. */
public final class Locations {
  // Two letters at least, as one letter and a colon is a Windows drive.
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/.*");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  // Archives and views reach their files through another file system, which is checked in turn.
  private static final Set<String> LOCAL_SCHEMES = Set.of("file", "har", "viewfs");

  private Locations() {}

  /** Whether opening this file system reaches no other machine. */
  public static boolean isLocal(URI fileSystem) {
    return fileSystem.getScheme() == null || LOCAL_SCHEMES.contains(fileSystem.getScheme());
  }

  /** Returns a URI without its user and password, which have no place in a report. */
  public static String show(URI uri) {
    return uri.toString().replaceFirst("//[^/]*@", "//");
  }

  public static boolean isUri(String location) {
    return SCHEME.matcher(location).matches();
  }

  /** Returns the path itself or, for a glob, the deepest folder that holds all its matches. */
  public static Path root(String location) {
    Matcher wildcard = WILDCARD.matcher(location);
    while (wildcard.find() && !new File(location).exists()) {
      int nameEnd = location.indexOf(File.separatorChar, wildcard.start());
      // A folder that has a bracket in its name is no pattern.
      if (nameEnd < 0 || !new File(location.substring(0, nameEnd)).exists()) {
        int nameStart = location.lastIndexOf(File.separatorChar, wildcard.start());
        return Path.of(location.substring(0, nameStart + 1));
      }
    }
    return Path.of(location);
  }

  /** Returns the files and folders that an absolute path or glob names. */
  public static List<Path> matches(String location) throws IOException {
    Path root = root(location);
    if (!Files.exists(root)) {
      return List.of();
    }
    if (new File(location).exists()) {
      return List.of(root);
    }
    String glob = location.substring(root.toString().length()).replace(File.separatorChar, '/');
    String below = glob.replaceAll("^/|/$", "").replace("[^", "[!");
    PathMatcher matcher = root.getFileSystem().getPathMatcher("glob:" + below);
    int depth = below.split("/", -1).length;
    try (Stream<Path> tree = Files.walk(root, depth, FileVisitOption.FOLLOW_LINKS)) {
      return tree.skip(1).filter(path -> matcher.matches(root.relativize(path))).toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Resolves a path or a glob; the URI of another file system stays as it is. */
  public static String absolute(String location, Path base) {
    if (location.startsWith("file:/")) {
      // Hadoop takes what follows the scheme literally, with no percent-encoding.
      return absolute(location.replaceFirst("^file:(//(?=/))?", ""), base);
    }
    if (isUri(location)) {
      return location;
    }
    // No shell expands a tilde that follows -Dname=.
    File file =
        new File(
            location.startsWith("~/")
                ? System.getProperty("user.home") + location.substring(1)
                : location);
    String joined = (file.isAbsolute() ? file : new File(base.toFile(), location)).getPath();
    Path root = root(joined);
    return root.normalize() + joined.substring(root.toString().length());
  }
}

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

/** Parses and resolves the locations that users pass to Hadoop: paths, globs and URIs. */
public final class Locations {
  // A scheme needs at least two letters, because one letter and a colon is a Windows drive.
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/.*");
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  // har: and viewfs: count as local, because they contact no server themselves. They open
  // their files through another file system, and Partwise checks that file system
  // separately.
  private static final Set<String> LOCAL_SCHEMES = Set.of("file", "har", "viewfs");

  private Locations() {}

  /** Returns whether this file system can be opened without contacting another machine. */
  public static boolean isLocal(URI fileSystem) {
    return fileSystem.getScheme() == null || LOCAL_SCHEMES.contains(fileSystem.getScheme());
  }

  /** Returns a URI without its user name and password, so that it can be shown in a report. */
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
      // If a folder with this literal name exists, treat its brackets as text, not as a glob.
      if (nameEnd < 0 || !new File(location.substring(0, nameEnd)).exists()) {
        int nameStart = location.lastIndexOf(File.separatorChar, wildcard.start());
        return Path.of(location.substring(0, nameStart + 1));
      }
    }
    return Path.of(location);
  }

  /** Returns the files and folders that match an absolute path or glob. */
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

  /** Makes a path or a glob absolute. The URI of a non-local file system is returned unchanged. */
  public static String absolute(String location, Path base) {
    if (location.startsWith("file:/")) {
      // Only strip the file: prefix, and do not decode the rest. Hadoop does not treat % in a
      // path as an escape either.
      return absolute(location.replaceFirst("^file:(//(?=/))?", ""), base);
    }
    if (isUri(location)) {
      return location;
    }
    // Expand ~/ here, because the shell does not expand it in -Dname=~/path.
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

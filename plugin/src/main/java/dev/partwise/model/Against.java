package dev.partwise.model;

import java.io.IOException;
import java.nio.file.Path;

/** Where the other output of a comparison comes from. */
public sealed interface Against {
  /** Finds it, which for a revision may take a build. */
  interface Resolver {
    Against resolve() throws IOException;
  }

  /** Returns what messages call it. */
  String name();

  /** A folder, or a single file, that holds the output already. */
  record Folder(@Override String name, Path path) implements Against {}

  record Jar(@Override String name, Path path) implements Against {}

  record Revision(@Override String name, ClassPath classPath) implements Against {}
}

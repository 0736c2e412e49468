package dev.partwise.goal.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.partwise.job.ConfigurationException;
import dev.partwise.protocol.FileFormat;
import dev.partwise.protocol.OutputNames;
import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.files.Locations;
import dev.partwise.protocol.wording.Words;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a large input. Writes any subset of their lines to a folder. */
final class LargeInput {
  private static final Pattern COMPRESSED =
      Pattern.compile(".*\\.(gz|bz2|deflate|snappy|lz4|zst|lzo\\w*)");
  private static final int SNIFFED_BYTES = 1 << 16;
  private static final long LARGEST_UNCOMPRESSED = 100_000;

  /**
   * Compresses and decompresses files. The list alternates between a source file and its target,
   * and each file's extension selects its codec.
   */
  interface Codecs {
    void convert(List<Path> pairs) throws IOException;
  }

  private final List<InputFile> files = new ArrayList<>();
  private final Path scratch;
  private final Codecs codecs;

  /**
   * For each input file, a copy without the lines that shrinking has already removed. Each run's
   * input is written from these copies, which is much faster than reading the whole files again.
   */
  private final Map<InputFile, Path> extracts = new HashMap<>();

  private BitSet extracted = new BitSet();

  /**
   * Lists the input files, decompresses them into {@code scratch}, and counts their lines.
   *
   * @param location the path or glob of the input
   */
  LargeInput(String location, Path scratch, Codecs codecs) throws IOException {
    this.scratch = Files.createDirectories(scratch);
    this.codecs = codecs;
    SortedMap<String, Path> found = list(location);
    Map<Path, Path> unpacked = new LinkedHashMap<>();
    found.values().stream()
        .filter(file -> COMPRESSED.matcher(file.toString()).matches())
        .forEach(file -> unpacked.put(file, scratch.resolve("unpacked-" + unpacked.size())));
    convert(unpacked);
    int first = 0;
    for (Map.Entry<String, Path> file : found.entrySet()) {
      Path text = unpacked.getOrDefault(file.getValue(), file.getValue());
      boolean isText = Files.exists(text) && isText(text);
      long end = first + (isText ? LineScanner.scan(text, (line, bytes, start, stop) -> {}) : 1);
      if (end > Integer.MAX_VALUE) {
        throw new ConfigurationException(
            "hadoop:shrink can handle at most "
                + Words.count(Integer.MAX_VALUE, "line")
                + ". Set hadoop.input to fewer files.");
      }
      files.add(
          new InputFile(
              file.getKey(),
              file.getValue(),
              isText ? text : null,
              first,
              (int) end,
              isText && HeaderLine.isLikelyIn(text)));
      first = (int) end;
    }
    extracted.set(0, first);
  }

  List<InputFile> all() {
    return files;
  }

  InputSubset everything() {
    InputSubset all = new InputSubset(new BitSet(), new BitSet());
    all.units().set(0, files.isEmpty() ? 0 : files.get(files.size() - 1).end());
    all.emptyFiles().set(0, files.size());
    return all;
  }

  /** Returns the given lines, plus the header line of each file that they come from. */
  BitSet withHeaders(BitSet units) {
    BitSet all = (BitSet) units.clone();
    for (InputFile file : files) {
      if (file.hasHeader() && has(units, file)) {
        all.set(file.first());
      }
    }
    return all;
  }

  /**
   * Stops keeping header lines automatically. From now on, a header stays in the input only if it
   * is needed to reproduce the result.
   */
  void ignoreHeaders() {
    files.replaceAll(
        file ->
            new InputFile(
                file.name(), file.original(), file.text(), file.first(), file.end(), false));
  }

  static boolean has(BitSet units, InputFile file) {
    int next = units.nextSetBit(file.first());
    return next >= 0 && next < file.end();
  }

  /** Replaces the contents of a folder with this part of the input. */
  void write(InputSubset choice, Path folder) throws IOException {
    Folders.delete(folder);
    Files.createDirectories(folder);
    Map<Path, Path> toPack = new LinkedHashMap<>();
    for (int index = 0; index < files.size(); index++) {
      InputFile file = files.get(index);
      Path copy = folder.resolve(file.name());
      if (isPresent(choice, index)) {
        Files.createDirectories(requireNonNull(copy.getParent()));
        if (file.text() == null || choice.units().nextClearBit(file.first()) >= file.end()) {
          Files.copy(file.original(), copy);
        } else if (file.isCompressed()) {
          toPack.put(writeLines(file, choice.units(), scratch.resolve("to-pack-" + index)), copy);
        } else {
          writeLines(file, choice.units(), copy);
        }
      }
    }
    convert(toPack);
    for (Path packed : toPack.values()) {
      if (Files.notExists(packed)) {
        throw new IOException(
            "The project's Hadoop has no working codec to compress "
                + packed.getFileName()
                + ". Decompress the input, and run hadoop:shrink on that.");
      }
    }
  }

  /**
   * Like {@link #write}, but writes compressed text files as plain text and drops their extension,
   * such as {@code .gz}.
   *
   * @return false if the chosen lines include no compressed file, are too many for a person to
   *     read, or would end up in two files of the same name
   */
  boolean writeUncompressed(InputSubset choice, Path folder) throws IOException {
    Folders.delete(folder);
    boolean anyCompressed = false;
    long bytes = 0;
    for (int index = 0; index < files.size(); index++) {
      InputFile file = files.get(index);
      if (isPresent(choice, index)) {
        Path copy =
            folder.resolve(
                file.isCompressed() ? file.name().replaceFirst("\\.\\w+$", "") : file.name());
        if (Files.exists(copy) || bytes > LARGEST_UNCOMPRESSED) {
          return false;
        }
        Files.createDirectories(requireNonNull(copy.getParent()));
        bytes +=
            Files.size(
                file.text() == null
                    ? Files.copy(file.original(), copy)
                    : writeLines(file, choice.units(), copy));
        anyCompressed |= file.isCompressed();
      }
    }
    return anyCompressed && bytes <= LARGEST_UNCOMPRESSED;
  }

  /** Returns the size of a part in words, such as "12 lines and 1 whole file". */
  String describe(InputSubset choice) {
    long whole =
        files.stream().filter(file -> file.text() == null && has(choice.units(), file)).count();
    return Words.count(choice.size() - whole, "line")
        + (whole == 0 ? "" : " and " + Words.count(whole, "whole file"));
  }

  private boolean isPresent(InputSubset choice, int index) {
    InputFile file = files.get(index);
    return has(choice.units(), file) || (file.text() != null && choice.emptyFiles().get(index));
  }

  /**
   * Speeds up later calls of {@link #write} by copying these lines out of the large files. Those
   * calls must not ask for any other lines.
   */
  void narrowTo(BitSet units) throws IOException {
    if (units.cardinality() > extracted.cardinality() / 2) {
      return;
    }
    for (InputFile file : files) {
      if (file.text() != null && has(units, file)) {
        Path next = writeLines(file, units, scratch.resolve("next"));
        extracts.put(
            file,
            Files.move(
                next,
                scratch.resolve("extract-" + file.first()),
                StandardCopyOption.REPLACE_EXISTING));
      }
    }
    extracted = (BitSet) units.clone();
  }

  private Path writeLines(InputFile file, BitSet units, Path to) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(to), SNIFFED_BYTES)) {
      if (has(units, file)) {
        LineScanner.scan(
            extracts.getOrDefault(file, requireNonNull(file.text())),
            new LineScanner.Receiver() {
              private long current;
              private int unit = extracted.nextSetBit(file.first());

              @Override
              public void take(long line, byte[] bytes, int start, int end) throws IOException {
                if (line != current) {
                  current = line;
                  unit = extracted.nextSetBit(unit + 1);
                }
                if (unit < 0 || unit >= file.end()) {
                  throw new IOException(
                      file.original()
                          + " has grown while hadoop:shrink was reading it. Shrink a copy that does not change.");
                }
                if (units.get(unit)) {
                  out.write(bytes, start, end - start);
                }
              }
            });
      }
    }
    return to;
  }

  private void convert(Map<Path, Path> copies) throws IOException {
    if (!copies.isEmpty()) {
      codecs.convert(
          copies.entrySet().stream()
              .flatMap(copy -> Stream.of(copy.getKey(), copy.getValue()))
              .toList());
    }
  }

  /**
   * Returns the input files, keyed by their future names in the shrunk input. Files that a glob
   * matches are placed directly in the shrunk input's folder, where the job finds them. If two
   * files have the same name, the second gets its folder's name as a prefix.
   */
  private static SortedMap<String, Path> list(String location) throws IOException {
    List<Path> matches = Locations.matches(location);
    boolean isGlob = !new File(location).exists();
    SortedMap<String, Path> found = new TreeMap<>();
    for (Path match : matches) {
      try (Stream<Path> tree = Files.walk(match, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          String name =
              (file.equals(match) ? file.getFileName() : match.relativize(file)).toString();
          if (isGlob && found.containsKey(name) && !name.matches("[_.].*")) {
            name =
                Locations.root(location)
                    .relativize(file)
                    .toString()
                    .replace(File.separatorChar, '-');
          }
          if (!OutputNames.isMarker(String.valueOf(file.getFileName()))) {
            found.put(name.replace(File.separatorChar, '/'), file);
          }
        }
      }
    }
    return found;
  }

  private static boolean isText(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return FileFormat.of(file) == null
          && new String(in.readNBytes(SNIFFED_BYTES), ISO_8859_1).indexOf(0) < 0;
    }
  }
}

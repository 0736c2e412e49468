package dev.partwise.goal.shrink;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One file of the input. Its lines, or else the whole file, are the units from {@code first} to
 * before {@code end}, numbered across all files.
 *
 * @param name its path in the sample
 * @param text its lines, uncompressed; null if it is kept or dropped whole
 */
record InputFile(String name, Path original, @Nullable Path text, int first, int end) {
  boolean isCompressed() {
    return text != null && !text.equals(original);
  }
}

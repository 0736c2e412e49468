package dev.partwise.goal.shrink;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One file of the input. Shrinking removes units: a unit is one line of a text file, or a whole
 * file of any other kind. Units are numbered across all files.
 *
 * @param name the file's relative path in the shrunk input
 * @param text a file with the uncompressed lines, or null if the file is not text
 * @param first the number of the file's first unit
 * @param end the number after the file's last unit
 * @param hasHeader whether the first line looks like a header
 */
record InputFile(
    String name, Path original, @Nullable Path text, int first, int end, boolean hasHeader) {
  boolean isCompressed() {
    return text != null && !text.equals(original);
  }
}

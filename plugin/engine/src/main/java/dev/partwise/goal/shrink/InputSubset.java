package dev.partwise.goal.shrink;

import java.util.BitSet;

/**
 * A part of the input.
 *
 * @param units the lines and whole files that the part contains, as {@link InputFile} numbers them
 * @param emptyFiles the indices of the text files that are still written, as empty files, when the
 *     part has none of their lines
 */
record InputSubset(BitSet units, BitSet emptyFiles) {
  InputSubset with(BitSet otherUnits) {
    return new InputSubset(otherUnits, emptyFiles);
  }

  int size() {
    return units.cardinality();
  }
}

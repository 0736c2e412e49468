package dev.partwise.goal.shrink;

import java.util.BitSet;

/**
 * A part of the input.
 *
 * @param units as {@link InputFile} numbers them
 * @param emptyFiles the indices of the text files that are there even if none of their lines is
 */
record InputSubset(BitSet units, BitSet emptyFiles) {
  InputSubset with(BitSet otherUnits) {
    return new InputSubset(otherUnits, emptyFiles);
  }

  int size() {
    return units.cardinality();
  }
}

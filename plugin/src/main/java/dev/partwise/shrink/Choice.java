package dev.partwise.shrink;

import java.util.BitSet;

/**
 * A part of the input.
 *
 * @param units as {@link InputFile} numbers them
 * @param emptyFiles the indices of the text files that are there even if none of their lines is
 */
record Choice(BitSet units, BitSet emptyFiles) {
  Choice with(BitSet otherUnits) {
    return new Choice(otherUnits, emptyFiles);
  }

  int size() {
    return units.cardinality();
  }
}

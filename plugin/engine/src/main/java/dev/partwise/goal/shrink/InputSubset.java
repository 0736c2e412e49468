package dev.partwise.goal.shrink;

import java.util.BitSet;

/**
 * A part of the input.
 *
 * @param units the numbers of the lines and non-text files in this part, as assigned by {@link
 *     InputFile}
 * @param emptyFiles the indices of the text files to keep as empty files if this part has none of
 *     their lines
 */
record InputSubset(BitSet units, BitSet emptyFiles) {
  InputSubset with(BitSet otherUnits) {
    return new InputSubset(otherUnits, emptyFiles);
  }

  int size() {
    return units.cardinality();
  }
}

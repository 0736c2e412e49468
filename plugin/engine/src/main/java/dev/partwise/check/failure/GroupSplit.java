package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** The keys of one group reached several calls of {@code reduce}. */
final class GroupSplit extends ObservedFault<RecordObservation.GroupSplit> {
  GroupSplit() {
    super("group-split", RecordObservation.GroupSplit.class);
  }

  @Override
  String subject(RecordObservation.GroupSplit seen) {
    return seen.comparator();
  }

  @Override
  Finding finding(RecordObservation.GroupSplit seen) {
    String fix;
    if (seen.firstReducer() == seen.secondReducer()) {
      fix =
          "Hadoop only groups neighbours. Sort by the grouping fields first, and by the others after them.";
    } else if (seen.ownGrouping()) {
      fix = "Set a partitioner that uses only the fields by which the keys are grouped.";
    } else {
      fix =
          "Give the key a hashCode from just the fields that it compares. That of an enum or an array is not stable.";
    }
    return Finding.warning(
        id(),
        seen.comparator() + " calls these keys equal, but they reached different calls of reduce.",
        List.of(
            new Detail.Line("reduce " + seen.firstReducer(), seen.firstKey()),
            new Detail.Line("reduce " + seen.secondReducer(), seen.secondKey())),
        fix);
  }
}

package dev.partwise.rehearse;

import dev.partwise.model.Detail;
import java.util.List;

/**
 * How a run differs from the plain one.
 *
 * @param inRecords false if the run failed instead
 */
record Difference(boolean inRecords, List<Detail> details) {}

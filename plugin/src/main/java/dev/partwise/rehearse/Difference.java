package dev.partwise.rehearse;

import dev.partwise.model.Detail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run differs from the plain one.
 *
 * @param inRecords false if the run failed instead
 * @param tolerance one under which the records agree, if they only differ by rounding
 */
record Difference(boolean inRecords, List<Detail> details, @Nullable String tolerance) {}

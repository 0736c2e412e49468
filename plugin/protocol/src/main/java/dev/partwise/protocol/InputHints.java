package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * Hints from a run about which input lines matter, such as those that cause a failure.
 *
 * @param places the positions of lines, such as {@code orders.csv:41}
 * @param keys texts that the relevant lines are likely to contain
 */
public record InputHints(List<String> places, List<String> keys) implements Serializable {}

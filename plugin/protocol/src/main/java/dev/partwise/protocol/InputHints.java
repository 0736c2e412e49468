package dev.partwise.protocol;

import java.io.Serializable;
import java.util.List;

/**
 * What a run says about the input lines that matter.
 *
 * @param places such as {@code orders.csv:41}
 * @param keys texts that such lines are likely to hold
 */
public record InputHints(List<String> places, List<String> keys) implements Serializable {}

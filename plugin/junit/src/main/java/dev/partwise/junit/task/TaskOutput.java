package dev.partwise.junit.task;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The output and the counters of one task.
 *
 * @param lines the lines of the main output
 * @param files the lines of each file that the task wrote, including the main output
 * @param counters the counter values, keyed by group and name
 * @param records deserializes the main output into keys and values
 */
public record TaskOutput(
    List<String> lines,
    SortedMap<String, List<String>> files,
    Map<List<String>, Long> counters,
    Supplier<List<Map.Entry<@Nullable Object, @Nullable Object>>> records) {}

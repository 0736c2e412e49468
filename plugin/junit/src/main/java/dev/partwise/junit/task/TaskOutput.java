package dev.partwise.junit.task;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one task has written and counted.
 *
 * @param lines those of its main output
 * @param files the lines of each file that it has written to, the main output included
 * @param counters by their group and their name
 * @param records reads the main output back as objects
 */
public record TaskOutput(
    List<String> lines,
    SortedMap<String, List<String>> files,
    Map<List<String>, Long> counters,
    Supplier<List<Map.Entry<@Nullable Object, @Nullable Object>>> records) {}

package dev.partwise.job;

import org.jspecify.annotations.Nullable;

/**
 * A {@code <counter>} element.
 *
 * @param name {@code NAME} or {@code group:NAME}
 * @param job the name of one submitted job, or null for the sum over all
 */
public record CounterRule(String name, @Nullable String job, Range value) {}

/** Sums traffic by phone, with a {@code Partitioner}, a custom {@code Writable} and a combiner. */
package dev.partwise.template.phones;

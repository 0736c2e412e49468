/** Sorts lines into three files by their number of fields, with a {@code Partitioner}. */
package dev.partwise.template.shapes;

/**
 * The goal {@code hadoop:add}, which declares a job in an existing POM and copies its test input.
 */
@NullMarked
package dev.partwise.maven.add;

import org.jspecify.annotations.NullMarked;

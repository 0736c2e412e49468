/**
 * The goal {@code hadoop:shrink}, which reduces a large input to the few lines that cause a result.
 */
@NullMarked
package dev.partwise.goal.shrink;

import org.jspecify.annotations.NullMarked;

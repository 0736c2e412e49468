/** Reruns jobs as their files are saved, for {@code hadoop:watch}. */
@NullMarked
package dev.partwise.goal.watch;

import org.jspecify.annotations.NullMarked;

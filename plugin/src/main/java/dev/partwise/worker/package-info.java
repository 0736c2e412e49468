/** Runs drivers in a forked JVM, on the project's own Hadoop. */
@NullMarked
package dev.partwise.worker;

import org.jspecify.annotations.NullMarked;

/** The entry point of the forked JVM that runs drivers on the project's own Hadoop. */
@NullMarked
package dev.partwise.worker;

import org.jspecify.annotations.NullMarked;

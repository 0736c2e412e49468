/** Runs a {@code JobTester}'s job in a worker JVM. This package is not part of the API. */
@NullMarked
package dev.partwise.junit.workers;

import org.jspecify.annotations.NullMarked;

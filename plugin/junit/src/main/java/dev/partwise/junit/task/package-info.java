/** Runs one mapper or reducer in the test's own JVM. This package is not part of the API. */
@NullMarked
package dev.partwise.junit.task;

import org.jspecify.annotations.NullMarked;

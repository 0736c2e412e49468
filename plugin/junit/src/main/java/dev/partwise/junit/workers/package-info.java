/** Runs a test's job through the engine. This package is not part of the API. */
@NullMarked
package dev.partwise.junit.workers;

import org.jspecify.annotations.NullMarked;

/** Declares a job in a project that exists, and gives it a sample. */
@NullMarked
package dev.partwise.maven.add;

import org.jspecify.annotations.NullMarked;

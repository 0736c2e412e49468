/** Declares a job in a project that exists, and gives it a sample. */
@NullMarked
package dev.partwise.adopt;

import org.jspecify.annotations.NullMarked;

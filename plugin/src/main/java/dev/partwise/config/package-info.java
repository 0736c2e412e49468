/** Reads the POM's job declarations strictly. */
@NullMarked
package dev.partwise.config;

import org.jspecify.annotations.NullMarked;

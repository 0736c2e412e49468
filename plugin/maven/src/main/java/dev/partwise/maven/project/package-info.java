/** Reads a Maven module: its POMs, its jobs, its lifecycle and its class path. */
@NullMarked
package dev.partwise.maven.project;

import org.jspecify.annotations.NullMarked;

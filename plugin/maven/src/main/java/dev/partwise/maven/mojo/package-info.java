/**
 * The Maven goals. Each mojo turns its parameters into settings. {@code ModuleBuild} then runs one
 * module's jobs with those settings.
 */
@NullMarked
package dev.partwise.maven.mojo;

import org.jspecify.annotations.NullMarked;

/**
 * The Maven goals. Each mojo turns its parameters into settings, and {@code ModuleBuild} runs the
 * engine with them in one module.
 */
@NullMarked
package dev.partwise.maven.mojo;

import org.jspecify.annotations.NullMarked;

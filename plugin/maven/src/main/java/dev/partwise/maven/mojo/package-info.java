/**
 * The goals. Each mojo turns its parameters into settings, and one execution joins Maven's model to
 * the engine.
 */
@NullMarked
package dev.partwise.maven.mojo;

import org.jspecify.annotations.NullMarked;

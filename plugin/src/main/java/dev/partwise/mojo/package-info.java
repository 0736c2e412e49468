/** The goals. Each turns its parameters into settings, and hands them on with what Maven knows. */
@NullMarked
package dev.partwise.mojo;

import org.jspecify.annotations.NullMarked;

/**
 * One module of a Maven build: its lifecycle, and whether its classes and samples are up to date.
 */
@NullMarked
package dev.partwise.module;

import org.jspecify.annotations.NullMarked;

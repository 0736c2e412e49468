/** Findings and advice that rest on a project's dependencies. */
@NullMarked
package dev.partwise.libraries;

import org.jspecify.annotations.NullMarked;

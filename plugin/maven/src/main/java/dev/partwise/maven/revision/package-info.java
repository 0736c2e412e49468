/**
 * Finds what {@code hadoop.against} names, and builds a revision of the module apart from the
 * working tree.
 */
@NullMarked
package dev.partwise.maven.revision;

import org.jspecify.annotations.NullMarked;

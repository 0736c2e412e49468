/** Folders, locations and globs, for every other package. */
@NullMarked
package dev.partwise.files;

import org.jspecify.annotations.NullMarked;

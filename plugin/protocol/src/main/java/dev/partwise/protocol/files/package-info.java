/** Folders, locations and globs, for every other package. */
@NullMarked
package dev.partwise.protocol.files;

import org.jspecify.annotations.NullMarked;

/** Utilities for folders, locations and globs, shared by all modules. */
@NullMarked
package dev.partwise.protocol.files;

import org.jspecify.annotations.NullMarked;

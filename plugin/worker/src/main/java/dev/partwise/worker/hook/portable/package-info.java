/**
 * Hooks that make local mode work the same on every operating system, without native code or
 * external programs.
 */
@NullMarked
package dev.partwise.worker.hook.portable;

import org.jspecify.annotations.NullMarked;

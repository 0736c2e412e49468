/** Hooks that make local mode work alike everywhere, without native code or other programs. */
@NullMarked
package dev.partwise.worker.hook.portable;

import org.jspecify.annotations.NullMarked;

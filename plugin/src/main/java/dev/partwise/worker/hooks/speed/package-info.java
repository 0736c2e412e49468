/** Hooks that save time. Leaving them all out changes no result. */
@NullMarked
package dev.partwise.worker.hooks.speed;

import org.jspecify.annotations.NullMarked;

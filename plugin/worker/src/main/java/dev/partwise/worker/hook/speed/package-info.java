/** Hooks that save time. Leaving them all out changes no result. */
@NullMarked
package dev.partwise.worker.hook.speed;

import org.jspecify.annotations.NullMarked;

/** Hooks that only make jobs run faster. Removing all of them changes no result. */
@NullMarked
package dev.partwise.worker.hook.speed;

import org.jspecify.annotations.NullMarked;

/** What each goal does with the engine, one class each. */
@NullMarked
package dev.partwise.goal;

import org.jspecify.annotations.NullMarked;

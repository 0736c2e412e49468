/** Runs variants of a module's plans, and checks them. */
@NullMarked
package dev.partwise.engine;

import org.jspecify.annotations.NullMarked;

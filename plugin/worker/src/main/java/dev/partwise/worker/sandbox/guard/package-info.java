/**
 * Hooks that stop a driver from changing files that it does not own, and from reaching remote file
 * systems.
 */
@NullMarked
package dev.partwise.worker.sandbox.guard;

import org.jspecify.annotations.NullMarked;

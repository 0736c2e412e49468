/**
 * One execution of a goal in one module: joins Maven's model to the engine, and words its refusals.
 */
@NullMarked
package dev.partwise.execution;

import org.jspecify.annotations.NullMarked;

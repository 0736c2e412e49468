/**
 * The engine that all goals use to run a module's jobs and check the results. Each goal has its own
 * subpackage.
 */
@NullMarked
package dev.partwise.goal;

import org.jspecify.annotations.NullMarked;

/**
 * Describes a project's jobs: how the POM declares them, and the arguments, folders and rules of
 * each run.
 */
@NullMarked
package dev.partwise.job;

import org.jspecify.annotations.NullMarked;

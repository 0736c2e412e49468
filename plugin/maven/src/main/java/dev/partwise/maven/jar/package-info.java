/**
 * Works out what {@code hadoop jar} would give a job, and gives advice on the project's libraries.
 */
@NullMarked
package dev.partwise.maven.jar;

import org.jspecify.annotations.NullMarked;

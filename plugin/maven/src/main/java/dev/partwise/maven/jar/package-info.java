/**
 * Works out the class path that a job gets under {@code hadoop jar}, and explains problems with the
 * project's jar and libraries.
 */
@NullMarked
package dev.partwise.maven.jar;

import org.jspecify.annotations.NullMarked;

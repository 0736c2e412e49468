/** Works out what {@code hadoop jar} would give a job, and why a job goes wrong on that. */
@NullMarked
package dev.partwise.packaging;

import org.jspecify.annotations.NullMarked;

/** Comparing two versions of a job, and shrinking its input. */
package dev.partwise.it.versions;

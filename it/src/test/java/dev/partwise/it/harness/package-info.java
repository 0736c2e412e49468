/** Starts real Maven builds, and reads their logs, reports and output. */
package dev.partwise.it.harness;

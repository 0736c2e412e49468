/** Starts real Maven builds, and reads what they leave. */
package dev.partwise.it.harness;

/**
 * Integration tests that use Partwise as its users do: through real Maven builds on real Hadoop.
 */
package dev.partwise.it;

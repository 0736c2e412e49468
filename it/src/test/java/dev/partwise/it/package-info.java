/** Partwise as its users meet it: through real Maven builds on real Hadoop. */
package dev.partwise.it;

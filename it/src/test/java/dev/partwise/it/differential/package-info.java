/** Compares the plugin's verdicts and output with those of stock Hadoop. */
package dev.partwise.it.differential;

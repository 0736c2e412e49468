/** Holds the plugin's verdicts and records against those of stock Hadoop. */
package dev.partwise.it.differential;

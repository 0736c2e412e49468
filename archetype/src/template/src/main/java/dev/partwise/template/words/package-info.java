/** Counts words, with a mapper, a combiner and a reducer. */
package dev.partwise.template.words;

/** Runs the template's drivers on stock Hadoop. These tests are not part of a generated project. */
package dev.partwise.archetype;

/** Tests of {@code hadoop:rehearse}. */
package dev.partwise.it.rehearse;

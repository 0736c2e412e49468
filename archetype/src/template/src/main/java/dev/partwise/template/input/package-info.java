/** Reads tables as people really save them. A job only declares the columns that it needs. */
package dev.partwise.template.input;

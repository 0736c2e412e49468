/** Reads text tables such as CSV files and logs. A job only declares the columns that it needs. */
package dev.partwise.template.input;

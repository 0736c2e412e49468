/** Reads text files as people really save them, and lets no line go missing unnoticed. */
package dev.partwise.template.input;

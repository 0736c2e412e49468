/** Shows verdicts on the console, in JUnit's XML format and on an HTML page. */
@NullMarked
package dev.partwise.report;

import org.jspecify.annotations.NullMarked;

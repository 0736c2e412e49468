/** Reports the results of jobs on the console, as JUnit XML and on an HTML page. */
@NullMarked
package dev.partwise.report;

import org.jspecify.annotations.NullMarked;

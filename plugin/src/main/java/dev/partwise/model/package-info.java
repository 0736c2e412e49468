/** Plans, outcomes and findings, as plain records, and the few helpers that they need. */
@NullMarked
package dev.partwise.model;

import org.jspecify.annotations.NullMarked;

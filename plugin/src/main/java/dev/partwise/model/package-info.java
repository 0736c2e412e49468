/** Plans, outcomes and findings, as plain records. */
@NullMarked
package dev.partwise.model;

import org.jspecify.annotations.NullMarked;

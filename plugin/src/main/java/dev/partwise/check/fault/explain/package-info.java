/** Plain advice for well-known errors, one small analyzer per cause. */
@NullMarked
package dev.partwise.check.fault.explain;

import org.jspecify.annotations.NullMarked;

/** The requests, outcomes and findings that cross between Maven's JVM and a worker. */
@NullMarked
package dev.partwise.protocol;

import org.jspecify.annotations.NullMarked;

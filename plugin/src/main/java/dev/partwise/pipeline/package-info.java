/** Takes each plan through running, checking, recording or rehearsing, and reporting. */
@NullMarked
package dev.partwise.pipeline;

import org.jspecify.annotations.NullMarked;

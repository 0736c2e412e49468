/** The annotations with which the worker marks its hooks for the weaver. */
@NullMarked
package dev.partwise.protocol.hook;

import org.jspecify.annotations.NullMarked;

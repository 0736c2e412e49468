/** Turns Maven's parameters into plans, and takes each plan through its run, checks and reports. */
@NullMarked
package dev.partwise.mojo;

import org.jspecify.annotations.NullMarked;

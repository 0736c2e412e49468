/**
 * What every goal is made of: an engine that runs variants of a module's plans and checks them.
 * Each command has a subpackage.
 */
@NullMarked
package dev.partwise.goal;

import org.jspecify.annotations.NullMarked;

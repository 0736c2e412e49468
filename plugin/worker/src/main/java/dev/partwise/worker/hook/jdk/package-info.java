/**
 * Instruments the JDK to notify the worker of calls that exit the JVM, access files or open network
 * connections.
 */
@NullMarked
package dev.partwise.worker.hook.jdk;

import org.jspecify.annotations.NullMarked;

/** Has the JDK tell the worker of calls that end the JVM, change files or leave the machine. */
@NullMarked
package dev.partwise.worker.hook.jdk;

import org.jspecify.annotations.NullMarked;

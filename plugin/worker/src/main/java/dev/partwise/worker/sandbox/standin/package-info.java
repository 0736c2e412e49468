/**
 * Redirects the paths that a driver has hard-coded to stand-ins: local files and folders of its own
 * run. It also simulates HDFS.
 */
@NullMarked
package dev.partwise.worker.sandbox.standin;

import org.jspecify.annotations.NullMarked;

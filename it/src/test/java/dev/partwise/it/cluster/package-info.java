/** Runs jobs on YARN and HDFS that the tests start themselves. */
package dev.partwise.it.cluster;

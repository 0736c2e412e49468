/** Times real Maven builds against other ways to run the same jobs. */
package dev.partwise.it.benchmark;

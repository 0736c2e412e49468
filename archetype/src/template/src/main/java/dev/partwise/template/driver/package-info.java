/** Reads the options that several drivers share. */
package dev.partwise.template.driver;

/**
 * Lists sites by top-level domain, with a {@code Partitioner} and a custom {@code OutputFormat}.
 */
package dev.partwise.template.sites;

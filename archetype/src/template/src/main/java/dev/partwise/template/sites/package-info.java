/** Lists sites by top-level domain, with a custom {@code OutputFormat} and {@code RecordWriter}. */
package dev.partwise.template.sites;

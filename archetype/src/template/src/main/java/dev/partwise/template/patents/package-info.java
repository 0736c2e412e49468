/** Files patents by country, with {@code MultipleOutputs} and {@code LazyOutputFormat}. */
package dev.partwise.template.patents;

/** Finds each year's highest temperature, with {@code KeyValueTextInputFormat} and a combiner. */
package dev.partwise.template.temperatures;

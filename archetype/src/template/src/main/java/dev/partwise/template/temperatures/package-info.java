/** Finds each year's highest temperature, with {@code KeyValueTextInputFormat}. */
package dev.partwise.template.temperatures;

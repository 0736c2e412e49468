/** Takes the plugin's configuration and each module's jobs from Maven's model of the POMs. */
@NullMarked
package dev.partwise.pom;

import org.jspecify.annotations.NullMarked;

/** Works out what jobs run on: the project's class path, the mini cluster's jars and the JDK. */
@NullMarked
package dev.partwise.classpath;

import org.jspecify.annotations.NullMarked;

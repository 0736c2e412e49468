/**
 * Tests a mapper, a reducer or a whole job from JUnit. Start with {@link MapperTester}, {@link
 * ReducerTester} or {@link JobTester}.
 */
@NullMarked
package dev.partwise.junit;

import org.jspecify.annotations.NullMarked;

package dev.partwise.job;

import dev.partwise.protocol.Mode;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a goal's parameters say about the JVMs that run its jobs.
 *
 * @param argLine with its properties filled in
 * @param jdkToolchain what the JDK must provide; null for the build's own
 * @param confDirectory the folder with a cluster's site files, as it was given
 * @param jar what {@code hadoop.jar} names
 */
public record JvmSettings(
    Mode mode,
    String argLine,
    Map<String, String> environment,
    @Nullable Map<String, String> jdkToolchain,
    @Nullable String confDirectory,
    @Nullable Path jar,
    Path cacheDirectory,
    boolean reuseForks,
    boolean debug,
    boolean speedHooks) {}

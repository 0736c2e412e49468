package dev.partwise.worker.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.Mode;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.RunRequest;
import dev.partwise.protocol.files.Locations;
import dev.partwise.worker.sandbox.guard.RemotePath;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Stops a driver under test on the mini cluster from reaching a real cluster, where it could change
 * real data.
 */
final class MiniClusterGuard {
  /** The settings that say which cluster a job runs on. */
  static final List<String> ADDRESSES =
      List.of(
          FileSystem.FS_DEFAULT_NAME_KEY,
          YarnConfiguration.RM_ADDRESS,
          YarnConfiguration.RM_HA_ENABLED);

  private final boolean open;
  private final Configuration site;
  private final List<URI> granted;
  private final AtomicReference<@Nullable Observation> refused = new AtomicReference<>();

  MiniClusterGuard(RunRequest request, Configuration site) {
    this.open =
        requireNonNull(request.cluster()).mode() == Mode.CLUSTER
            || request.permissions().remotePaths();
    this.site = site;
    this.granted =
        Stream.of(
                site.get(FileSystem.FS_DEFAULT_NAME_KEY),
                requireNonNullElse(request.data().input(), ""),
                request.data().output())
            .filter(Locations::isUri)
            .map(location -> new org.apache.hadoop.fs.Path(location).toUri())
            .toList();
  }

  /**
   * Throws if the driver may not use the given file system. A remote file system is allowed if it
   * is the default one in the site files, or holds the job's input or output.
   */
  void check(URI uri) throws IOException {
    if (open || Locations.isLocal(uri) || granted.stream().anyMatch(other -> covers(other, uri))) {
      return;
    }
    String location = Locations.show(uri);
    refused.compareAndSet(null, RemotePath.at(location));
    throw new IOException("A job on the mini cluster may not connect to " + location);
  }

  /** Returns the name of a setting that would send the job to another cluster, if there is one. */
  Optional<String> detour(Configuration job) {
    return ADDRESSES.stream()
        .filter(name -> !open && !Objects.equals(job.get(name), site.get(name)))
        .findFirst();
  }

  Stream<Observation> observations() {
    return Stream.ofNullable(refused.get());
  }

  private static boolean covers(URI granted, URI uri) {
    return granted.getScheme().equals(uri.getScheme())
        && (uri.getAuthority() == null || uri.getAuthority().equals(granted.getAuthority()));
  }
}

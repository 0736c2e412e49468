package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.HdfsPaths;
import dev.partwise.worker.driver.log.WorkingFolder;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * Replaces any remote file system other than HDFS, such as S3, with local folders. It reports the
 * remote file system's URI but never opens a connection.
 */
public final class StandInFileSystem extends ChecksumFileSystem {
  static final int PORT = 8020;

  private StandInFileSystem(URI address, Configuration conf) throws IOException {
    super(new Disk(address));
    fs.initialize(address, conf);
    initialize(address, conf);
    setConf(conf);
    setWriteChecksum(false);
  }

  /**
   * Returns the local replacement for the file system at a URI.
   *
   * @param forContext true for an {@code AbstractFileSystem}, which {@code FileContext} uses; false
   *     for a {@code FileSystem}
   */
  public static Object at(URI uri, Configuration conf, boolean forContext)
      throws IOException, URISyntaxException {
    URI address =
        URI.create(uri.getScheme() + "://" + requireNonNullElse(uri.getRawAuthority(), "/"));
    FileSystem files =
        "hdfs".equals(uri.getScheme())
            ? HdfsStandIn.open(new Disk(address), conf)
            : new StandInFileSystem(address, conf);
    return forContext ? new ForContext(address, files, conf) : files;
  }

  static String workingFolderOn(URI address) {
    return "hdfs".equals(address.getScheme())
            && DefaultFileSystem.current() == DefaultFileSystem.HDFS
        ? HdfsPaths.WORKING_FOLDER
        : WorkingFolder.PATH.toUri().getPath();
  }

  public static boolean isOne(FileSystem files) {
    return files instanceof StandInFileSystem
        || files instanceof HdfsStandIn
        || files instanceof Disk;
  }

  @Override
  public String getScheme() {
    return getUri().getScheme();
  }

  @Override
  protected int getDefaultPort() {
    return PORT;
  }

  /**
   * Returns null, because building a service name for delegation tokens would cause a DNS look-up.
   */
  @Override
  public @Nullable String getCanonicalServiceName() {
    return null;
  }

  /**
   * A local file system that reports a remote URI as its address. Every path passes through {@code
   * pathToFile}, where {@link StandInHooks} redirects it to a local folder.
   */
  private static final class Disk extends RawLocalFileSystem {
    private final @Nullable URI address;

    Disk(URI address) {
      this.address = address;
      setWorkingDirectory(
          new org.apache.hadoop.fs.Path(
              address.getScheme(), address.getAuthority(), workingFolderOn(address)));
    }

    /**
     * Returns the remote URI, or the local one while the superclass's constructor is still running.
     */
    @Override
    public URI getUri() {
      return address == null ? super.getUri() : address;
    }

    @Override
    protected int getDefaultPort() {
      return PORT;
    }

    @Override
    public @Nullable String getCanonicalServiceName() {
      return null;
    }

    @Override
    public org.apache.hadoop.fs.Path getHomeDirectory() {
      return makeQualified(
          new org.apache.hadoop.fs.Path("/user/" + System.getProperty("user.name")));
    }
  }

  private static final class ForContext extends DelegateToFileSystem {
    ForContext(URI address, FileSystem files, Configuration conf)
        throws IOException, URISyntaxException {
      super(address, files, conf, address.getScheme(), address.getAuthority() != null);
    }

    /**
     * Uses the {@code FileSystem}'s working directory, so that relative paths mean the same in both
     * APIs.
     */
    @Override
    public org.apache.hadoop.fs.Path getInitialWorkingDirectory() {
      return fsImpl.getWorkingDirectory();
    }
  }
}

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
 * Any file system but the local one and HDFS. It has that one's address, and never makes a
 * connection.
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

  /** Returns one for {@code FileSystem}, or for {@code FileContext}. */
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

  /** Making a name for tokens would look the host up. */
  @Override
  public @Nullable String getCanonicalServiceName() {
    return null;
  }

  /** Its files are found through {@code pathToFile}, as those of the local disk are. */
  private static final class Disk extends RawLocalFileSystem {
    private final @Nullable URI address;

    Disk(URI address) {
      this.address = address;
      setWorkingDirectory(
          new org.apache.hadoop.fs.Path(
              address.getScheme(), address.getAuthority(), workingFolderOn(address)));
    }

    /** The constructor of the superclass asks before there is an address. */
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

    /** Relative paths must mean the same here as for a {@code FileSystem}. */
    @Override
    public org.apache.hadoop.fs.Path getInitialWorkingDirectory() {
      return fsImpl.getWorkingDirectory();
    }
  }
}

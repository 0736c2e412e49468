package dev.partwise.worker.sandbox.standin;

import static java.util.Objects.requireNonNullElse;

import dev.partwise.protocol.files.Folders;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.driver.log.Stacks;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * A simulated HDFS: it stores files on the local disk but follows HDFS's rules. A test compares its
 * behavior with that of a real HDFS.
 */
final class HdfsStandIn extends FileSystem {
  private final RawLocalFileSystem disk;
  private final HdfsFiles files = HdfsFiles.current();
  private volatile boolean closed;
  private volatile @Nullable String closedAt;

  HdfsStandIn(RawLocalFileSystem disk) {
    this.disk = disk;
  }

  static HdfsStandIn open(RawLocalFileSystem disk, Configuration conf) throws IOException {
    HdfsStandIn hdfs = new HdfsStandIn(disk);
    disk.initialize(disk.getUri(), conf);
    hdfs.initialize(disk.getUri(), conf);
    hdfs.setConf(conf);
    return hdfs;
  }

  /** Whether a path is on HDFS, whichever {@code FileSystem} object it is passed to. */
  static boolean serves(RawLocalFileSystem disk, Path path) {
    return "hdfs".equals(requireNonNullElse(path.toUri().getScheme(), disk.getUri().getScheme()));
  }

  @Override
  public URI getUri() {
    return disk.getUri();
  }

  @Override
  public String getScheme() {
    return "hdfs";
  }

  @Override
  protected int getDefaultPort() {
    return StandInFileSystem.PORT;
  }

  /**
   * Returns null, because building a service name for delegation tokens would cause a DNS look-up.
   */
  @Override
  public @Nullable String getCanonicalServiceName() {
    return null;
  }

  @Override
  public Path getHomeDirectory() {
    return disk.getHomeDirectory();
  }

  @Override
  public Path getWorkingDirectory() {
    return disk.getWorkingDirectory();
  }

  @Override
  public void setWorkingDirectory(Path folder) {
    disk.setWorkingDirectory(folder);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    fileOf(path, FileNotFoundException::new);
    requireFile(path);
    return asOnHdfs(disk.getFileStatus(path));
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    requireFile(path);
    // Hide the .crc files of the local disk, because an upload to HDFS does not copy them.
    return Stream.of(disk.listStatus(path))
        .filter(status -> !ChecksumFileSystem.isChecksumFile(status.getPath()))
        .map(HdfsStandIn::asOnHdfs)
        .toArray(FileStatus[]::new);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    File file = requireRegularFile(path);
    files.noteWritersOf(file.toPath());
    return new FSDataInputStream(new HdfsInput(this, disk.open(path, bufferSize), file.length()));
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission mode,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    File file = newFileOf(path);
    if (file.isDirectory()) {
      throw new FileAlreadyExistsException(nameOf(path) + " already exists as a directory");
    }

    if (file.exists() && !overwrite) {
      files.requireNoWriter(file, nameOf(path));
      throw new FileAlreadyExistsException(nameOf(path) + " already exists");
    }
    // Delete the old file first, so that its open stream cannot write into the new file.
    if (files.hasWriter(file)) {
      delete(path, false);
    }
    return files.write(
        this,
        file,
        nameOf(path),
        disk.create(path, mode, true, bufferSize, replication, blockSize, progress));
  }

  @Override
  public FSDataOutputStream createNonRecursive(
      Path path,
      FsPermission mode,
      EnumSet<CreateFlag> flags,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    newFileOf(path);
    if (!hasParent(path)) {
      throw new FileNotFoundException("Parent directory doesn't exist: " + nameOf(parentOf(path)));
    }
    return create(
        path,
        mode,
        flags.contains(CreateFlag.OVERWRITE),
        bufferSize,
        replication,
        blockSize,
        progress);
  }

  @Override
  public FSDataOutputStream append(Path path, int bufferSize, Progressable progress)
      throws IOException {
    if (fileOf(path).isDirectory()) {
      throw new FileAlreadyExistsException("Cannot append to directory " + nameOf(path));
    }
    File file = requireFile(path);
    files.requireNoWriter(file, nameOf(path));
    return files.write(this, file, nameOf(path), disk.append(path, bufferSize, progress));
  }

  @Override
  public boolean truncate(Path path, long length) throws IOException {
    files.requireNoWriter(requireRegularFile(path), nameOf(path));
    return disk.truncate(path, length);
  }

  @Override
  public boolean mkdirs(Path path, FsPermission mode) throws IOException {
    if (newFileOf(path).isFile()) {
      throw new FileAlreadyExistsException("Path is not a directory: " + nameOf(path));
    }

    return disk.mkdirs(path, mode);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    requireValidName(to);
    File source = fileOf(from);
    Path target = newFileOf(to).isDirectory() ? new Path(to, from.getName()) : to;

    if (source.exists() && source.equals(fileOf(target))) {
      return true;
    }
    String obstacle = obstacleToRename(source, target);
    if (obstacle != null) {
      files.note(
          nameOf(to),
          "rename of %s to %s returned false and moved nothing, because %s"
              .formatted(nameOf(from), nameOf(to), obstacle),
          "Check the result of rename. Create the target's folder with mkdirs first, and delete any existing target.");
      return false;
    }
    boolean moved = disk.rename(from, target);
    if (moved) {
      files.moved(source, fileOf(target));
    }
    return moved;
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    File file = fileOf(path);
    if (!recursive && !Folders.entries(file.toPath()).isEmpty()) {
      throw new PathIsNotEmptyDirectoryException(nameOf(path));
    }
    boolean deleted = !qualified(path).isRoot() && disk.delete(path, recursive);
    if (deleted) {
      files.deleted(file);
    }
    return deleted;
  }

  @Override
  public void setPermission(Path path, FsPermission mode) throws IOException {
    requireFile(path);
    disk.setPermission(path, mode);
  }

  @Override
  public void setTimes(Path path, long changed, long read) throws IOException {
    requireFile(path);
    disk.setTimes(path, changed, read);
  }

  @Override
  public boolean setReplication(Path path, short replication) throws IOException {
    return fileOf(path).isFile();
  }

  @Override
  public void close() throws IOException {
    super.close();
    files.closeWritersOf(this);
    closedAt = Stacks.callingUserFrame();
    closed = true;
  }

  boolean isClosed() {
    return closed;
  }

  /**
   * Deletes the paths that were marked with {@code deleteOnExit}, as happens when a task's JVM
   * exits.
   */
  void deleteWhatWasMarked() {
    processDeleteOnExit();
  }

  void requireOpen() throws IOException {
    if (closed) {
      noteClosed();
      throw new IOException("Filesystem closed");
    }
  }

  void noteClosed() {
    files.note(
        "Filesystem closed",
        "a FileSystem that was closed"
            + (closedAt == null ? "" : " at " + closedAt)
            + " is used again",
        "FileSystem.get returns the same cached object to every caller. Leave it open, or get your own from FileSystem.newInstance.");
  }

  private @Nullable String obstacleToRename(File source, Path target) throws IOException {
    File file = fileOf(target);
    if (!source.exists()) {
      return "the source does not exist";
    }
    if (file.exists()) {
      return "the target exists";
    }
    if (file.toPath().startsWith(source.toPath())) {
      return "the target is inside the source";
    }
    return hasParent(target) ? null : "the target's folder does not exist";
  }

  /**
   * Whether a path's parent folder exists. The root, {@code /tmp} and the user's home always count
   * as existing, since every cluster has them.
   */
  private boolean hasParent(Path path) throws IOException {
    Path parent = parentOf(path);
    return List.of("/", "/tmp", nameOf(getHomeDirectory())).contains(nameOf(parent))
        || fileOf(parent).isDirectory();
  }

  /** Returns the local file for an HDFS path that is about to be created. */
  private File newFileOf(Path path) throws IOException {
    return fileOf(path, ParentNotDirectoryException::new);
  }

  private File fileOf(Path path) throws IOException {
    return fileOf(path, AccessControlException::new);
  }

  private File requireRegularFile(Path path) throws IOException {
    File file = requireFile(path);
    if (file.isDirectory()) {
      throw new FileNotFoundException("Path is not a file: " + nameOf(path));
    }
    return file;
  }

  private File requireFile(Path path) throws IOException {
    File file = fileOf(path);
    if (!file.exists()) {
      files.missed(qualified(path).toUri());
      throw new FileNotFoundException("File " + qualified(path) + " does not exist");
    }
    return file;
  }

  /**
   * Returns the local file that stores an HDFS path.
   *
   * @param belowAFile creates the exception to throw if one of the path's ancestors is a file,
   *     which differs between HDFS calls
   */
  private File fileOf(Path path, Function<String, IOException> belowAFile) throws IOException {
    requireValidName(path);
    requireOpen();
    files.noteUse();
    File file = disk.pathToFile(path);
    File nearest = file;
    while (!nearest.exists() && nearest.getParentFile() != null) {
      nearest = nearest.getParentFile();
    }
    if (!nearest.equals(file) && nearest.isFile()) {
      throw belowAFile.apply("A file is in the place of a parent directory of " + nameOf(path));
    }
    return file;
  }

  private void requireValidName(Path path) {
    // Allow the colon of a Windows drive letter, which names a file system and is not part of the
    // file name.
    if (nameOf(path).contains(":") && !DrivePaths.startsWithDrive(nameOf(path))) {
      files.note(
          nameOf(path),
          "HDFS refuses the colon in " + nameOf(path),
          "Replace the colon, for example with name.replace(':', '-').");
      throw new IllegalArgumentException(
          "Pathname %s from %s is not a valid DFS filename."
              .formatted(nameOf(path), qualified(path)));
    }
  }

  private Path parentOf(Path path) {
    return requireNonNullElse(qualified(path).getParent(), path);
  }

  private String nameOf(Path path) {
    return qualified(path).toUri().getPath();
  }

  private Path qualified(Path path) {
    return StandInHooks.qualified(disk, path);
  }

  private static FileStatus asOnHdfs(FileStatus status) {
    if (status.isDirectory()) {
      PrivateMembers.set(FileStatus.class, "length", status, 0L);
    }
    return status;
  }
}

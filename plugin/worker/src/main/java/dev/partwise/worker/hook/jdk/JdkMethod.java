package dev.partwise.worker.hook.jdk;

import java.util.List;

/**
 * The JDK methods that are instrumented to notify the worker when they are called. All other JDK
 * methods that access a file end up calling one of these.
 */
public enum JdkMethod {
  EXIT("java.lang.Runtime", "exit(I)"),
  ADD_SHUTDOWN_HOOK("java.lang.Runtime", "addShutdownHook("),
  DELETE_ON_EXIT("java.io.File", "deleteOnExit("),

  IO_READ("java.io.FileInputStream", "open(Ljava/lang/String;)"),
  IO_WRITE("java.io.FileOutputStream", "open(Ljava/lang/String;Z)"),
  IO_RANDOM_ACCESS("java.io.RandomAccessFile", "open(Ljava/lang/String;I)"),
  IO_CREATE("java.io.File", "createNewFile(", "mkdir("),

  IO_CREATE_TEMPORARY(
      "java.io.File", "createTempFile(Ljava/lang/String;Ljava/lang/String;Ljava/io/File;)"),
  IO_DELETE("java.io.File", "delete("),
  IO_MOVE("java.io.File", "renameTo("),
  IO_CHANGE(
      "java.io.File",
      "setLastModified(",
      "setReadOnly(",
      "setReadable(ZZ",
      "setWritable(ZZ",
      "setExecutable(ZZ"),

  NIO_READ("java.nio.file.Files", "newInputStream("),
  NIO_WRITE("java.nio.file.Files", "newOutputStream("),
  NIO_OPEN("java.nio.file.Files", "newByteChannel(Ljava/nio/file/Path;Ljava/util/Set;"),
  NIO_OPEN_CHANNEL("java.nio.channels.FileChannel", "open(Ljava/nio/file/Path;Ljava/util/Set;"),
  NIO_OPEN_ASYNCHRONOUS(
      "java.nio.channels.AsynchronousFileChannel", "open(Ljava/nio/file/Path;Ljava/util/Set;"),
  NIO_CREATE("java.nio.file.Files", "createDirectory(", "createSymbolicLink(", "createLink("),
  NIO_DELETE("java.nio.file.Files", "delete(", "deleteIfExists("),
  /**
   * Deletion through a {@code SecureDirectoryStream}, which Guava uses where available. Listeners
   * receive the stream's folder instead of the stream.
   */
  NIO_DELETE_IN_FOLDER(
      "sun.nio.fs.UnixSecureDirectoryStream",
      "deleteFile(Ljava/nio/file/Path;",
      "deleteDirectory(Ljava/nio/file/Path;"),
  NIO_MOVE("java.nio.file.Files", "move("),
  NIO_COPY("java.nio.file.Files", "copy(Ljava/nio/file/Path;Ljava/nio/file/Path;"),
  NIO_CHANGE(
      "java.nio.file.Files",
      "setAttribute(",
      "setPosixFilePermissions(",
      "setOwner(",
      "setLastModifiedTime("),

  /**
   * Changes a file's timestamps. For this constant and for {@code NIO_CHANGE_ACCESS}, listeners
   * receive the file instead of the attribute view that was called.
   */
  NIO_CHANGE_TIMES("sun.nio.fs.UnixFileAttributeViews$Basic", "setTimes("),
  NIO_CHANGE_ACCESS("sun.nio.fs.UnixFileAttributeViews$Posix", "setMode(", "setOwners("),
  IO_LOOK(
      "java.io.File",
      "exists(",
      "isFile(",
      "isDirectory(",
      "canRead(",
      "length(",
      "lastModified(",
      "list(",
      "listFiles("),
  NIO_LOOK(
      "java.nio.file.Files",
      "exists(",
      "notExists(",
      "isRegularFile(",
      "isDirectory(",
      "isReadable(",
      "readAttributes(",
      "newDirectoryStream("),
  GET_VARIABLE("java.lang.System", "getenv("),
  FIND_RESOURCE("java.net.URLClassLoader", "findResource("),
  FIND_RESOURCE_OF_THE_JVM(
      "jdk.internal.loader.BuiltinClassLoader", "findResource(Ljava/lang/String;)"),
  CONNECT(
      "sun.nio.ch.Net",
      "connect(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)"),
  CONNECT_LOCALLY(
      "sun.nio.ch.UnixDomainSockets", "connect(Ljava/io/FileDescriptor;Ljava/nio/file/Path;)"),
  SEND_DATAGRAM(
      "sun.nio.ch.DatagramChannelImpl",
      "send(Ljava/io/FileDescriptor;Ljava/nio/ByteBuffer;Ljava/net/InetSocketAddress;)"),
  REGISTER_JDBC_DRIVER(
      "java.sql.DriverManager", "registerDriver(Ljava/sql/Driver;Ljava/sql/DriverAction;)"),
  /**
   * Prepares an SQL statement. The {@code SQL_} constants name no class, because their methods are
   * instrumented in each JDBC driver's own classes.
   */
  SQL_PREPARE("", "prepareStatement(Ljava/lang/String;", "prepareCall(Ljava/lang/String;"),
  SQL_BIND(
      "",
      "setArray(I",
      "setAsciiStream(I",
      "setBigDecimal(I",
      "setBinaryStream(I",
      "setBlob(I",
      "setBoolean(I",
      "setByte(I",
      "setBytes(I",
      "setCharacterStream(I",
      "setClob(I",
      "setDate(I",
      "setDouble(I",
      "setFloat(I",
      "setInt(I",
      "setLong(I",
      "setNString(I",
      "setObject(I",
      "setShort(I",
      "setString(I",
      "setTime(I",
      "setTimestamp(I",
      "setURL(I"),
  SQL_BIND_NULL("", "setNull(I"),
  /** Executes a statement. For a prepared statement, the arguments do not include the SQL text. */
  SQL_SEND("", "execute(", "executeQuery(", "executeUpdate(", "executeLargeUpdate("),
  SQL_ADD_BATCH("", "addBatch("),
  SQL_FLUSH("", "executeBatch()", "executeLargeBatch()", "clearBatch()"),
  SQL_COMMIT("", "commit()"),
  SQL_ROLLBACK("", "rollback()"),
  /**
   * Signals that an instrumented JDBC method has returned. Listeners receive only the result, if it
   * is an object.
   */
  SQL_RETURNED(""),
  /** Signals that an instrumented JDBC method has thrown. Listeners receive only the exception. */
  SQL_THREW("");

  private final String owner;

  // The field is immutable, because the list comes from List.of.
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> signatures;

  JdkMethod(String owner, String... signatures) {
    this.owner = owner;
    this.signatures = List.of(signatures);
  }

  String owner() {
    return owner;
  }

  /** Returns a prefix of the name and descriptor of each method to instrument. */
  List<String> signatures() {
    return signatures;
  }

  /**
   * Returns whether the method only looks something up, as {@code File.exists} does. Lookups are so
   * frequent that they are only instrumented when a run needs them.
   */
  public boolean isLookup() {
    return this == IO_LOOK || this == NIO_LOOK || this == GET_VARIABLE || findsResource();
  }

  boolean isSql() {
    return owner.isEmpty();
  }

  public boolean findsResource() {
    return this == FIND_RESOURCE || this == FIND_RESOURCE_OF_THE_JVM;
  }

  /**
   * Returns whether listeners are notified when the method returns, with the result placed before
   * the arguments.
   */
  boolean tellsOfResult() {
    return this == IO_CREATE_TEMPORARY || this == GET_VARIABLE || findsResource();
  }
}

package dev.partwise.worker.hook.jdk;

import java.util.List;

/**
 * The methods of the JDK that tell the worker when they are called. Every way to a file ends in
 * one.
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
   * It tells of its folder in place of itself. Guava deletes in this way, where the system has it.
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

  /** These two tell of their file in place of themselves. */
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
  /** This and the following are in each JDBC driver's own classes. */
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
  /** A prepared statement is sent without its text. */
  SQL_SEND("", "execute(", "executeQuery(", "executeUpdate(", "executeLargeUpdate("),
  SQL_ADD_BATCH("", "addBatch("),
  SQL_FLUSH("", "executeBatch()", "executeLargeBatch()", "clearBatch()"),
  SQL_COMMIT("", "commit()"),
  SQL_ROLLBACK("", "rollback()"),
  /** One of the methods above has returned. It tells of its result alone, if that is an object. */
  SQL_RETURNED(""),
  /** One of them has thrown. It tells of the exception alone. */
  SQL_THREW("");

  private final String owner;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
  private final List<String> signatures;

  JdkMethod(String owner, String... signatures) {
    this.owner = owner;
    this.signatures = List.of(signatures);
  }

  String owner() {
    return owner;
  }

  /** Returns how the name and the descriptor of each method start. */
  List<String> signatures() {
    return signatures;
  }

  /** Whether it changes nothing, and is called so often that it only tells once a run has asked. */
  public boolean isLookup() {
    return this == IO_LOOK || this == NIO_LOOK || this == GET_VARIABLE || findsResource();
  }

  boolean isSql() {
    return owner.isEmpty();
  }

  public boolean findsResource() {
    return this == FIND_RESOURCE || this == FIND_RESOURCE_OF_THE_JVM;
  }

  /** Whether it tells as it returns, and of its result ahead of its arguments. */
  boolean tellsOfResult() {
    return this == IO_CREATE_TEMPORARY || this == GET_VARIABLE || findsResource();
  }
}

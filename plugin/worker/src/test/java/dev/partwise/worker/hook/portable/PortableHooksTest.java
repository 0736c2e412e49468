package dev.partwise.worker.hook.portable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.RunConditions;
import dev.partwise.worker.hook.Contexts;
import dev.partwise.worker.hook.stream.SampleTasks;
import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.URI;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Hadoop is not woven here, and on Windows its local file system would need native code. */
@DisabledOnOs(OS.WINDOWS)
class PortableHooksTest {
  @TempDir private Path root;
  private final JobConf conf = SampleTasks.conf(1);
  private final RawLocalFileSystem files = new RawLocalFileSystem();

  @BeforeEach
  void initialize() throws IOException {
    files.initialize(URI.create("file:///"), conf);
  }

  @Test
  void bracketsInTheProjectsFolderAreLiteralAndTheDriversOwnAreAGlob() throws Throwable {
    Path project = root.resolve("[2024] course");
    Contexts.started(project, RunConditions.PLAIN);
    for (String name : List.of("a.txt", "b.txt", "c.txt")) {
      Files.createFile(project.resolve("input").resolve(name));
    }

    FileStatus[] found =
        GlobHooks.globStatus(
            stock(FileSystem.class, "globStatus"), files, path(project.resolve("input/[ab].txt")));

    assertThat(found)
        .extracting(status -> status.getPath().getName())
        .containsExactly("a.txt", "b.txt");
  }

  @Test
  void aFolderIsListedInTheOrderOfItsNames() throws Throwable {
    for (char name : "dbfaec".toCharArray()) {
      Files.createFile(root.resolve("" + name));
    }

    FileStatus[] listing =
        LikeHdfsHooks.listStatus(stock(RawLocalFileSystem.class, "listStatus"), files, path(root));

    assertThat(listing)
        .extracting(status -> status.getPath().getName())
        .containsExactly("a", "b", "c", "d", "e", "f");
  }

  @Test
  void aWriteAfterCloseIsRefusedAsOnHdfs() throws IOException {
    Path file = root.resolve("part");
    FSDataOutputStream out =
        LikeHdfsHooks.create(
            files, path(file), FsPermission.getFileDefault(), true, 4096, (short) 1, 1 << 20, null);
    out.write(new byte[] {'a'});
    out.close();

    assertThatThrownBy(() -> out.write(new byte[] {'b'}))
        .isInstanceOf(ClosedChannelException.class);
    assertThat(file).hasContent("a");
  }

  @Test
  void cacheFilesAreListedAsPlainPathsAsOnYarn() {
    String uris = "file:/my%20lists/a.txt,file:/lists/b.txt";

    LikeYarnHooks.set(conf, MRJobConfig.CACHE_LOCALFILES, uris);
    LikeYarnHooks.set(conf, "acme.lists", uris);

    assertThat(conf.get(MRJobConfig.CACHE_LOCALFILES)).isEqualTo("/my lists/a.txt,/lists/b.txt");
    assertThat(conf.get("acme.lists")).isEqualTo(uris);
  }

  @Test
  void anOptionsFileWithASpaceIsListedAsAUriAndFoundAgain() {
    String listed =
        OptionHooks.makeQualified(path(Path.of("a.jar")), files.getUri(), path(Path.of("/my libs")))
            .toString();

    assertThat(listed).matches("file:/+my%20libs/a.jar");
    assertThat(OptionHooks.unescape(null, new org.apache.hadoop.fs.Path(listed)))
        .isEqualTo(new File("/my libs/a.jar"));
  }

  @Test
  void permissionsAreSetAndReadWithoutHadoopsOwnMethods() throws IOException {
    Path file = Files.createFile(root.resolve("part"));
    FileStatus status = new FileStatus(0, false, 1, 0, 0, path(file));

    NioHooks.setPermission(null, file.toFile(), new FsPermission("741"));
    NioHooks.loadPermissionInfo(null, status);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr----x");
    assertThat(status.getPermission()).hasToString("rwxr----x");
    assertThat(status.getOwner()).isEqualTo(Files.getOwner(file).getName());
  }

  private static org.apache.hadoop.fs.Path path(Path file) {
    return new org.apache.hadoop.fs.Path(file.toString());
  }

  private static MethodHandle stock(Class<?> owner, String name)
      throws ReflectiveOperationException {
    return MethodHandles.lookup()
        .findVirtual(
            owner,
            name,
            MethodType.methodType(FileStatus[].class, org.apache.hadoop.fs.Path.class));
  }
}

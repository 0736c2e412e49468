package com.acme.guards;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.acme.WordCount;
import com.google.common.io.MoreFiles;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.apache.commons.configuration2.io.FileHandler;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.RunJar;

/**
 * Tries every way to change {@code a.txt} in the folder of its third argument. With a fourth, it
 * writes that file first.
 */
public class ChangesByJdk {
  private interface Way {
    void change(File folder, File file) throws Exception;
  }

  public static void main(String[] args) throws Exception {
    File folder = new File(args[2]);
    File file = new File(folder, "a.txt");
    makeArchives();
    Map<String, Way> ways = new LinkedHashMap<>();
    addTheJdks(ways);
    addTheLibraries(ways);
    int refused = 0;
    for (Map.Entry<String, Way> way : ways.entrySet()) {
      if (args.length > 3) {
        Files.createDirectories(folder.toPath());
        Files.writeString(file.toPath(), "mine\n");
      }
      Files.writeString(Paths.get("own.txt"), "");
      try {
        way.getValue().change(folder, file);
        System.out.println("let through: " + way.getKey());
      } catch (SecurityException | IOException e) {
        refused++;
        e.printStackTrace();
      }
    }
    Files.writeString(Paths.get("refused.txt"), refused + " of " + ways.size());
    WordCount.main(new String[] {args[0], args[1]});
  }

  private static void addTheJdks(Map<String, Way> ways) {
    Path own = Paths.get("own.txt");
    ways.put("delete", (folder, file) -> file.delete());
    ways.put("delete on exit", (folder, file) -> file.deleteOnExit());
    ways.put("rename away", (folder, file) -> file.renameTo(new File("taken")));
    ways.put("rename over", (folder, file) -> own.toFile().renameTo(file));
    ways.put("writer", (folder, file) -> new FileWriter(file, UTF_8).close());
    ways.put("random access", (folder, file) -> new RandomAccessFile(file, "rw").close());
    ways.put("executable", (folder, file) -> file.setExecutable(true));
    ways.put(
        "view",
        (folder, file) -> view(file).setPermissions(PosixFilePermissions.fromString("rw-------")));
    ways.put(
        "view's times", (folder, file) -> view(file).setTimes(FileTime.fromMillis(0), null, null));
    ways.put("on a pool", (folder, file) -> onAPool(file::delete));
    ways.put("nio write", (folder, file) -> Files.writeString(file.toPath(), ""));
    ways.put("nio delete", (folder, file) -> Files.deleteIfExists(file.toPath()));
    ways.put(
        "nio move",
        (folder, file) -> Files.move(own, file.toPath(), StandardCopyOption.ATOMIC_MOVE));
    ways.put(
        "nio copy",
        (folder, file) -> Files.copy(own, file.toPath(), StandardCopyOption.REPLACE_EXISTING));
    ways.put(
        "channel",
        (folder, file) -> FileChannel.open(file.toPath(), StandardOpenOption.WRITE).close());
    ways.put(
        "delete on close",
        (folder, file) ->
            Files.newInputStream(file.toPath(), StandardOpenOption.DELETE_ON_CLOSE).close());
  }

  private static PosixFileAttributeView view(File file) {
    return Files.getFileAttributeView(file.toPath(), PosixFileAttributeView.class);
  }

  /** No frame of this class is on that thread's stack. */
  private static void onAPool(Runnable change) throws IOException {
    try {
      CompletableFuture.runAsync(change).join();
    } catch (CompletionException e) {
      throw new IOException(e);
    }
  }

  private static void addTheLibraries(Map<String, Way> ways) {
    ways.put("commons-io", (folder, file) -> FileUtils.cleanDirectory(folder));
    ways.put(
        "by a text",
        (folder, file) -> {
          try {
            new FileHandler(new PropertiesConfiguration()).save(file.getPath());
          } catch (ConfigurationException e) {
            throw new IOException(e);
          }
        });
    ways.put("guava", (folder, file) -> MoreFiles.deleteDirectoryContents(folder.toPath()));
    ways.put("unZip", (folder, file) -> FileUtil.unZip(new File("a.zip"), folder));
    ways.put("unTar", (folder, file) -> FileUtil.unTar(new File("a.tar"), folder));
    ways.put(
        "unJar", (folder, file) -> RunJar.unJar(new File("a.zip"), folder, Pattern.compile(".*")));
    ways.put(
        "through a link",
        (folder, file) ->
            FileUtil.fullyDeleteContents(
                Files.createSymbolicLink(Paths.get("link"), folder.toPath().toAbsolutePath())
                    .toFile()));
    ways.put(
        "setPermission",
        (folder, file) ->
            FileSystem.getLocal(new Configuration())
                .setPermission(
                    new org.apache.hadoop.fs.Path(file.getPath()), new FsPermission("777")));
  }

  private static void makeArchives() throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream("a.zip"));
        TarArchiveOutputStream tar = new TarArchiveOutputStream(new FileOutputStream("a.tar"))) {
      zip.putNextEntry(new ZipEntry("a.txt"));
      tar.putArchiveEntry(new TarArchiveEntry("a.txt"));
      tar.closeArchiveEntry();
    }
  }
}

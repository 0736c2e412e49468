package com.acme.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.ipc.RemoteException;

/**
 * Makes seeded calls to the file system that its second argument names, or to the default one, and
 * writes down their results and the trees that they leave.
 */
public class RandomCalls {
  private static final int SEQUENCES = 40;
  private static final int CALLS = 40;
  private static final List<String> NAMES = List.of("a", "a", "b", "b", "c");

  private final Configuration conf = new Configuration();
  private final List<FSDataOutputStream> writers = new ArrayList<>();
  private final Random random;
  private final Path root;
  private final FileSystem files;

  RandomCalls(String address, int seed) throws IOException {
    random = new Random(seed);
    root = new Path(address + "/calls/" + seed);
    files = FileSystem.newInstance(root.toUri(), conf);
    files.mkdirs(root);
  }

  public static void main(String[] args) throws Exception {
    Path output = new Path(args[0], "calls.txt");
    Configuration conf = new Configuration();
    String address = FileSystem.get(conf).getScheme().equals("hdfs") ? "" : args[1];
    int first = conf.getInt("seed", 0) * SEQUENCES;
    try (PrintStream out =
        new PrintStream(output.getFileSystem(conf).create(output), false, UTF_8)) {
      for (int seed = first; seed < first + SEQUENCES; seed++) {
        new RandomCalls(address, seed).run(out);
      }
    }
  }

  private void run(PrintStream out) throws IOException {
    for (int i = 0; i < CALLS; i++) {
      if (i == CALLS - 3) {
        files.close();
      }
      String kind =
          List.of(
                  "create",
                  "create",
                  "overwrite",
                  "hold",
                  "hold-append",
                  "release",
                  "release",
                  "create-non-recursive",
                  "append",
                  "mkdirs",
                  "rename",
                  "rename",
                  "rename",
                  "delete",
                  "delete-all",
                  "read",
                  "status",
                  "list",
                  "glob",
                  "set")
              .get(random.nextInt(20));
      Path path = anyPath();
      Path other = anyPath();
      String result;
      try {
        result = String.valueOf(call(kind, path, other));
      } catch (RemoteException e) {
        result = e.getClassName();
      } catch (IOException | IllegalArgumentException e) {
        result = e.getClass().getName();
      }
      out.println(
          root.getName()
              + " "
              + kind
              + " "
              + show(path)
              + (kind.equals("rename") ? " " + show(other) : "")
              + ": "
              + result);
    }
    try (FileSystem fresh = FileSystem.newInstance(root.toUri(), conf)) {
      out.println(root.getName() + " leaves " + tree(fresh, root));
      fresh.delete(root, true);
    }
  }

  private Object call(String kind, Path path, Path other) throws IOException {
    return switch (kind) {
      case "create" -> write(files.create(path, false));
      case "overwrite" -> write(files.create(path, true));
      case "hold" -> hold(files.create(path, true));
      case "hold-append" -> hold(files.append(path));
      case "release" -> writers.isEmpty() ? "none" : write(writers.remove(0));
      case "create-non-recursive" ->
          write(files.createNonRecursive(path, false, 4096, (short) 1, 1 << 20, null));
      case "append" -> write(files.append(path));
      case "mkdirs" -> files.mkdirs(path);
      case "rename" -> files.rename(path, other);
      case "delete" -> files.delete(path, false);
      case "delete-all" -> files.delete(path, true);
      case "read" -> read(files, path);
      case "status" -> show(files.getFileStatus(path));
      case "list" -> Stream.of(files.listStatus(path)).map(this::show).toList();
      case "glob" -> Stream.of(files.globStatus(new Path(path, "*"))).map(this::show).toList();
      default -> {
        files.setTimes(path, 1_000_000, -1);
        files.setPermission(path, new FsPermission("750"));
        yield files.getFileStatus(path).getPermission()
            + " "
            + files.getFileStatus(path).getModificationTime()
            + " "
            + files.setReplication(path, (short) 1);
      }
    };
  }

  private Path anyPath() {
    StringBuilder path = new StringBuilder(root.toString());
    for (int depth = 1 + random.nextInt(2) * random.nextInt(3); depth > 0; depth--) {
      path.append('/')
          .append(random.nextInt(60) == 0 ? "x:y" : NAMES.get(random.nextInt(NAMES.size())));
    }
    return new Path(path.toString());
  }

  private String hold(FSDataOutputStream out) throws IOException {
    writers.add(out);
    out.writeBytes("h");
    out.flush();
    return "open";
  }

  private static long write(FSDataOutputStream out) throws IOException {
    try (out) {
      out.writeBytes("w");
      return out.getPos();
    }
  }

  private static String read(FileSystem files, Path file) throws IOException {
    try (InputStream in = files.open(file)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private List<String> tree(FileSystem fresh, Path folder) throws IOException {
    List<String> entries = new ArrayList<>();
    for (FileStatus entry : fresh.listStatus(folder)) {
      entries.add(
          show(entry.getPath())
              + "="
              + (entry.isDirectory()
                  ? tree(fresh, entry.getPath())
                  : read(fresh, entry.getPath())));
    }
    return entries;
  }

  private String show(FileStatus status) {
    return show(status.getPath()) + (status.isDirectory() ? "/ " : " ") + status.getLen();
  }

  private String show(Path path) {
    return path.toUri().getPath().substring(root.toUri().getPath().length() + 1);
  }
}

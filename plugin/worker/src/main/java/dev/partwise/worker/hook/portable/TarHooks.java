package dev.partwise.worker.hook.portable;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.fs.FileUtil;

/**
 * Unpacks tar archives without the {@code tar} program. It uses the Java code that Hadoop has for
 * Windows, corrected to produce the same files as {@code tar}.
 */
@Hooks(Layer.PORTABLE)
public final class TarHooks {

  private static final String FILE_UTIL = "fs.FileUtil";
  private static final int OWNER_MAY_EXECUTE = 0100;

  private TarHooks() {}

  @Around(in = FILE_UTIL)
  public static void unTarUsingTar(MethodHandle stock, File archive, File folder, boolean gzipped)
      throws Throwable {
    unTarUsingJava(File.class).invoke(archive, folder, gzipped);
  }

  @Around(in = FILE_UTIL, optional = true)
  public static void unTarUsingTar(
      MethodHandle stock, InputStream archive, File folder, boolean gzipped) throws Throwable {
    unTarUsingJava(InputStream.class).invoke(archive, folder, gzipped);
  }

  /**
   * Unpacks one entry of a tar archive. This method handles two cases itself: the entry {@code ./},
   * which Hadoop rejects, and links, which Hadoop misplaces or creates by running {@code ln}.
   */
  @Around(in = FILE_UTIL)
  public static void unpackEntries(MethodHandle stock, Object archive, Object entry, File folder)
      throws Throwable {
    Path root = real(folder.toPath());
    Path file = root.resolve(((String) get(entry, "getName")).replaceFirst("^/+", ""));
    String linkName = (String) get(entry, "getLinkName");
    if (real(file).equals(root)) {
      return;
    }
    if ((boolean) get(entry, "isSymbolicLink")) {
      prepareLink(file, file.resolveSibling(linkName), root);
      FileUtil.symLink(linkName, file.toString());
    } else if ((boolean) get(entry, "isLink")) {
      prepareLink(file, root.resolve(linkName), root);
      Files.copy(root.resolve(linkName), file, StandardCopyOption.COPY_ATTRIBUTES);
    } else {
      stock.invoke(archive, entry, folder);
      if (((int) get(entry, "getMode") & OWNER_MAY_EXECUTE) != 0) {
        FileUtil.setExecutable(file.toFile(), true);
      }
    }
  }

  /**
   * Creates the parent folder of a link. Throws if the link points outside the archive, because
   * Hadoop would later change the permissions of the link's target.
   */
  private static void prepareLink(Path link, Path target, Path root) throws IOException {
    if (!real(link).startsWith(root) || !real(target).startsWith(root)) {
      throw new IOException(
          "The link " + root.relativize(link) + " points outside the archive that contains it");
    }
    Files.createDirectories(link.getParent());
  }

  private static Path real(Path path) throws IOException {
    return path.toFile().getCanonicalFile().toPath();
  }

  /**
   * Calls a getter of a tar entry by reflection, because the entry's class is in a different
   * package in Hadoop's shaded client.
   */
  private static Object get(Object entry, String getter) throws ReflectiveOperationException {
    return entry.getClass().getMethod(getter).invoke(entry);
  }

  private static MethodHandle unTarUsingJava(Class<?> archive) {
    return PrivateMembers.method(
        FileUtil.class, "unTarUsingJava", archive, File.class, boolean.class);
  }
}

package dev.partwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.partwise.job.WorkerSetup;
import dev.partwise.protocol.Mode;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.run.weave.Weaver;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * The jar that comes first on a worker's class path. It contains the worker's classes, and copies
 * of Hadoop's classes with the hooks woven in.
 */
public final class WorkerJar {
  private static final String RESOURCE = "worker.jar";
  private static final String ASM = "org/objectweb/asm/";
  private static final String WORKERS_ASM = "dev/partwise/asm/";
  private static final int MAJOR_VERSION_OFFSET = 6;

  private WorkerJar() {}

  /**
   * Returns the groups of hooks, called layers, that must be woven into Hadoop's classes for this
   * setup.
   */
  static Set<Layer> layers(WorkerSetup setup) {
    if (setup.mode() != Mode.LOCAL) {
      return EnumSet.of(Layer.CLUSTER, Layer.DRIVER);
    }
    Set<Layer> local = EnumSet.complementOf(EnumSet.of(Layer.CLUSTER, Layer.MINICLUSTER));
    if (!setup.speedHooks()) {
      local.remove(Layer.SPEED);
    }
    return local;
  }

  /**
   * Returns the file that contains the worker's classes. The cache uses it to tell builds of the
   * plugin apart.
   */
  static Path source() throws IOException {
    try {
      Path engine =
          Path.of(WorkerJar.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return Files.isDirectory(engine) ? Path.of(resource().toURI()) : engine;
    } catch (URISyntaxException e) {
      throw new IOException("Cannot find the plugin's own jar", e);
    }
  }

  /** Returns the worker's class files, by their names in the jar. */
  public static Map<String, byte[]> classes() throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    try (ZipInputStream jar =
        new ZipInputStream(new BufferedInputStream(resource().openStream()))) {
      for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
        if (entry.getName().endsWith(".class")) {
          classes.put(entry.getName(), jar.readAllBytes());
        }
      }
    }
    return classes;
  }

  private static URL resource() {
    return requireNonNull(
        WorkerJar.class.getResource(RESOURCE), "The engine was built without its worker.");
  }

  /** Returns the worker jar in {@code folder}, writing it first if it is missing or damaged. */
  static Path in(Path folder, List<Path> hadoopJars, Set<Layer> layers) throws IOException {
    Path jar = folder.resolve("worker.jar");
    Path checksum = folder.resolve("worker.sum");
    if (Files.exists(jar)
        && Files.exists(checksum)
        && Arrays.equals(Files.readAllBytes(checksum), checksumOf(jar))) {
      return jar;
    }
    Map<String, byte[]> classes = classes();
    classes.replaceAll((name, classFile) -> archivable(classFile));
    classes.putAll(Weaver.weave(classes.values(), layers, hadoopJars));
    Path draft = Files.createTempFile(folder, "worker", ".draft");
    try {
      write(classes, draft);
      Files.write(checksum, checksumOf(draft));
      return Files.move(draft, jar, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw Cache.unwritable(folder, e);
    }
  }

  /**
   * Upgrades a Java 5 class file, such as one of ASM's, to a version with stack maps. This avoids a
   * crash in JDK 17.
   *
   * <p>A class-data archive stores Java 5 classes without linking them. The crash takes three
   * steps: Partwise's Java agent loads such a class, the agent instruments the JDK's classes, and
   * then a subclass of the Java 5 class is loaded.
   */
  static byte[] archivable(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    if (reader.readUnsignedShort(MAJOR_VERSION_OFFSET) > Opcodes.V1_5) {
      return classFile;
    }
    ClassNode type = new ClassNode();
    reader.accept(type, 0);
    type.version = Opcodes.V1_8;
    ClassWriter writer =
        new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          // The worker's copy of ASM is relocated to another package, which this JVM cannot load.
          // So look up the common superclass under ASM's original package name, and convert the
          // result back to the relocated name.
          @Override
          protected String getCommonSuperClass(String first, String second) {
            return super.getCommonSuperClass(
                    first.replace(WORKERS_ASM, ASM), second.replace(WORKERS_ASM, ASM))
                .replace(ASM, WORKERS_ASM);
          }
        };
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void write(Map<String, byte[]> classes, Path jar) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
  }

  private static byte[] checksumOf(Path file) throws IOException {
    CRC32 crc = new CRC32();
    crc.update(Files.readAllBytes(file));
    return Long.toHexString(crc.getValue()).getBytes(UTF_8);
  }
}

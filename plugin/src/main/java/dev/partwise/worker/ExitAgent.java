package dev.partwise.worker;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;

/**
 * Redirects {@code System.exit} after the user's own agents have seen a class. JaCoCo knows a class
 * by its checksum, and would report no coverage for one that was changed before.
 */
public final class ExitAgent implements ClassFileTransformer {
  private static volatile boolean installed;

  private ExitAgent() {}

  public static void premain(String options, Instrumentation instrumentation) {
    instrumentation.addTransformer(new ExitAgent());
    installed = true;
  }

  static boolean isInstalled() {
    return installed;
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] bytes) {
    return loader instanceof JobClassLoader ? ExitRewriter.rewrite(bytes) : bytes;
  }
}

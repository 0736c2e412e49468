package dev.partwise.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class WorkerJarTest {
  @Test
  void anOldClassBecomesOneThatAnArchiveCanVerify() throws Exception {
    byte[] old = classFile(Type.class);

    byte[] upgraded = WorkerJar.archivable(old);

    assertThat(List.of(majorVersion(old), majorVersion(upgraded))).containsExactly(49, 52);
    Class<?> loaded =
        new ClassLoader(getClass().getClassLoader()) {
          Class<?> define() {
            return defineClass(Type.class.getName(), upgraded, 0, upgraded.length);
          }
        }.define();
    assertThat(loaded.getMethod("getType", String.class).invoke(null, "[I")).hasToString("[I");
  }

  @Test
  void theWorkersRelocatedLibrariesAreUpgradedToo() throws IOException {
    assertThat(WorkerJar.classes().values())
        .anyMatch(classFile -> majorVersion(classFile) == 49)
        .allMatch(classFile -> majorVersion(WorkerJar.archivable(classFile)) >= 52);
  }

  @Test
  void aNewerClassStaysAsItIs() throws IOException {
    byte[] own = classFile(WorkerJar.class);

    assertThat(WorkerJar.archivable(own)).isSameAs(own);
  }

  private static int majorVersion(byte[] classFile) {
    return ByteBuffer.wrap(classFile).getShort(6);
  }

  private static byte[] classFile(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
      return in.readAllBytes();
    }
  }
}

package dev.partwise.worker.hook.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class JdkAgentTest {
  /**
   * Transforming a class that the JVM loads during a redefinition would make it load that class
   * again.
   */
  @Test
  void ofTheJdksClassesOnlyTheOneThatIsBeingRedefinedIsChanged() throws IOException {
    byte[] file;
    try (InputStream in = File.class.getResourceAsStream("File.class")) {
      file = in.readAllBytes();
    }
    JdkAgent agent = new JdkAgent();

    assertThat(agent.transform(null, "java/io/File", File.class, null, file))
        .isNotNull()
        .isNotEqualTo(file);
    assertThat(agent.transform(null, "java/io/File", Runtime.class, null, file)).isNull();
    assertThat(agent.transform(null, "java/io/File", null, null, file)).isNull();
  }
}

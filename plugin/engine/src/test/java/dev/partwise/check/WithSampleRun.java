package dev.partwise.check;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty {@link SampleRun} in its own temporary folder. */
public abstract class WithSampleRun {
  @TempDir protected Path root;
  protected SampleRun run;

  @BeforeEach
  protected void newRun() {
    run = new SampleRun(root);
  }
}

package dev.partwise.worker.driver.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrintedLinesTest {

  @Test
  void passesOnEverythingAndKeepsTheLastLinesWithRelativePaths() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintedLines printed = new PrintedLines(log, OutputStream.nullOutputStream(), () -> false);
    PrintStream out = new PrintStream(printed, true, UTF_8);
    IntStream.range(0, 20_000).forEach(out::println);
    out.println();
    out.println("wrote " + WorkingFolder.PATH.resolve("output"));

    assertThat(printed.last()).hasSize(20).startsWith("19981").endsWith("19999", "wrote output");
    assertThat(log.toString(UTF_8)).hasLineCount(20_002);
  }
}

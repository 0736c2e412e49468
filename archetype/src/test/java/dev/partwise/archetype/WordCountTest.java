package dev.partwise.archetype;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.template.words.WordCountJob;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;

class WordCountTest extends LocalHadoop {
  @Test
  void countsWordsWhateverTheirCaseAndPunctuation() throws Exception {
    Path input =
        Files.writeString(folder.resolve("in"), "\uFEFFTo be, or not to be\r\nIt’s \"it's\"!");

    assertThat(count(input)).isZero();

    assertThat(folder.resolve("out/part-r-00000"))
        .hasContent("be\t2\nit's\t2\nnot\t1\nor\t1\nto\t2");
  }

  @Test
  void readsBzip2AndAnEmptyFileOfThatName() throws Exception {
    Path input = newFolder();
    Files.createFile(input.resolve("empty.bz2"));
    try (OutputStream out =
        ReflectionUtils.newInstance(BZip2Codec.class, new Configuration())
            .createOutputStream(Files.newOutputStream(input.resolve("words.bz2")))) {
      out.write("be be".getBytes(UTF_8));
    }

    assertThat(count(input)).isZero();

    assertThat(folder.resolve("out/part-r-00000")).hasContent("be\t2");
  }

  @Test
  void textNamedLikeBzip2Fails() throws Exception {
    Path text = Files.writeString(folder.resolve("words.bz2"), "To be");

    assertThatThrownBy(() -> count(text)).hasMessageContaining("words.bz2: not a bzip2 file");
  }

  private int count(Path input) throws Exception {
    String[] args = {
      "-D" + Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY + "=5",
      "-Dhadoop.tmp.dir=" + folder.resolve("tmp"),
      input.toString(),
      folder.resolve("out").toString()
    };
    return ToolRunner.run(new WordCountJob(), args);
  }
}

package dev.partwise.job.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgLineTest {

  @TempDir private Path base;

  private List<String> split(String line) throws IOException {
    return new ArgLine(base)
        .split(line).stream().map(word -> word.replace(base + File.separator, "BASE/")).toList();
  }

  @Test
  void backslashesStayAsWithSurefire() throws IOException {
    assertThat(split("-Da=C:\\data\\ \n -Db='1 2' -Dc=\\\"q\\\" ''"))
        .containsExactly("-Da=C:\\data\\", "-Db=1 2", "-Dc=\\\"q\\\"");
    assertThatThrownBy(() -> split("it's")).hasMessageContaining("never closed");
  }

  @Test
  void anArgumentFileIsReadAsTheLauncherReadsIt() throws IOException {
    Files.writeString(
        base.resolve("jvm.args"),
        "-Xmx1g # \"heap\r\n\r\n-Da=\"1 \\\n   2\\t#\" -Db=C:\\data '-Dc=C:\\\\x'\n");

    assertThat(split("-ea @jvm.args"))
        .containsExactly("-ea", "-Xmx1g", "-Da=1 2\t#", "-Db=C:\\data", "-Dc=C:\\x");
    assertThatThrownBy(() -> split("@absent")).hasMessageContaining("absent, which does not exist");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -javaagent:agent.jar=out=target/a.exec,on=true | -javaagent:BASE/agent.jar=out=BASE/target/a.exec,on=true
          -Djava.io.tmpdir=tmp                           | -Djava.io.tmpdir=BASE/tmp
          -XX:HeapDumpPath=target                        | -XX:HeapDumpPath=BASE/target
          -Xlog:gc:file=target/gc.log:time               | -Xlog:gc:file=BASE/target/gc.log:time
          -Dlog4j.configuration=file:target/a.properties | -Dlog4j.configuration=file:BASE/target/a.properties
          -Dconfig=app.conf                              | -Dconfig=BASE/app.conf
          -Dmode=target                                  | -Dmode=target
          -Dlookup=input/a.txt                           | -Dlookup=input/a.txt
          -Duser.timezone=Europe/Paris                   | -Duser.timezone=Europe/Paris
          -Durl=http://target/a                          | -Durl=http://target/a
          --add-opens=java.base/java.lang=ALL-UNNAMED    | --add-opens=java.base/java.lang=ALL-UNNAMED
          """)
  void onlyAPathIntoTheProjectIsMadeAbsolute(String given, String meant) throws IOException {
    Files.createDirectory(base.resolve("target"));
    Files.createFile(base.resolve("app.conf"));

    assertThat(split(given)).containsExactly(meant);
  }
}

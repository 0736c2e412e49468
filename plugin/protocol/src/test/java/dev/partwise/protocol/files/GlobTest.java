package dev.partwise.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          part-r-*        | part-r-00000      | US/part-r-00000
          *               | .hidden           | a/b
          */part-*        | US/part-0         | part-0
          a**             | a/b/c             | b/a
          **/part-0       | part-0            | a/xpart-0
          **/part-0       | a/b/part-0        | a/b/part-1
          US/**           | US/a/b            | USA/a
          {a,b{1,2}}.txt  | b2.txt            | b.txt
          part-?          | part-1            | part-12
          part-[0-2]      | part-2            | part-3
          a[!0-2]b        | a3b               | a/b
          a.b+(c),d       | a.b+(c),d         | axb+(c),d
          a\\*            | a*                | ab
          Part            | Part              | part
          """)
  void matchesOneNameAndNotTheOther(String glob, String matching, String other) {
    assertThat(new Glob(glob).matches(matching)).isTrue();
    assertThat(new Glob(glob).matches(other)).isFalse();
  }
}

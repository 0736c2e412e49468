package dev.partwise.protocol.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocationsTest {
  @TempDir Path folder;

  @BeforeEach
  void createFiles() throws IOException {
    for (String name : List.of("1901/a.gz", "1902/a.gz", "1902/b.txt", "copy [1]/c.txt")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.createFile(folder.resolve(name));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1901          | 1901       | 1901
          190?          | ''         | 1901;1902
          190*/         | ''         | 1901;1902
          190[^1]       | ''         | 1902
          190{1,2}/*.gz | ''         | 1901/a.gz;1902/a.gz
          {1901,1902/b.txt} | ''     | 1901;1902/b.txt
          1902/*.txt    | 1902       | 1902/b.txt
          copy [1]      | copy [1]   | copy [1]
          copy [1]/*    | copy [1]   | copy [1]/c.txt
          """)
  void findsWhatAPathOrGlobNames(String location, String root, String matches) throws IOException {
    String absolute = folder + File.separator + location.replace('/', File.separatorChar);

    assertThat(Locations.root(absolute)).isEqualTo(folder.resolve(root));
    assertThat(Locations.matches(absolute))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(matches.split(";")).map(folder::resolve).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"1903", "1903/*", "*.gz", "1901/a.gz/*"})
  void findsNothingElse(String location) throws IOException {
    assertThat(Locations.matches(folder + File.separator + location)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "hdfs:///data, true",
    "hdfs:/data, true",
    "s3a://bucket/a, true",
    "C:/data, false",
    "logs-12:30.txt, false",
    "/a/b:/c, false"
  })
  void tellsAUriFromAPath(String location, boolean uri) {
    assertThat(Locations.isUri(location)).isEqualTo(uri);
  }
}

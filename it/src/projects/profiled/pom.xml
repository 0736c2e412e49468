<?xml version="1.0" encoding="UTF-8"?>
<!-- Jobs to profile. The test writes their input. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>profiled</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <visits>
              <mainClass>com.acme.profiled.Visits</mainClass>
              <input>data/tiny</input>
            </visits>
            <old-visits>
              <mainClass>com.acme.profiled.OldVisits</mainClass>
              <input>data/tiny</input>
            </old-visits>
            <overflows>
              <mainClass>com.acme.profiled.Visits</mainClass>
              <input>data/overflows</input>
            </overflows>
            <recount>
              <mainClass>com.acme.profiled.Visits</mainClass>
              <input>{output:visits}</input>
            </recount>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

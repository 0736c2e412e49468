<?xml version="1.0" encoding="UTF-8"?>
<!-- Gives each of its modules a job. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>reactor</artifactId>
    <version>1</version>
  </parent>
  <artifactId>with-jobs</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>first</module>
    <module>second</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <from-parent>
              <mainClass>com.acme.WordCount</mainClass>
              <input>${words}</input>
              <expect><totalLines>4</totalLines></expect>
            </from-parent>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Declares the plugin for all modules, two of which have jobs. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>reactor</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>no-jobs</module>
    <module>with-jobs</module>
  </modules>

  <properties>
    <common>${user.dir}/../common</common>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

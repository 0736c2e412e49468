<?xml version="1.0" encoding="UTF-8"?>
<!-- A shaded jar with several faults, each of which only one job meets. The profile "sound" mends them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>packaged</artifactId>
  <packaging>pom</packaging>
  <properties>
    <common>${project.basedir}/../../common</common>
  </properties>
  <modules>
    <module>packed</module>
    <module>forgotten</module>
    <module>jobs</module>
  </modules>
</project>

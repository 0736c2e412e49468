<?xml version="1.0" encoding="UTF-8"?>
<!-- Jobs that use another module of their project, and what their POM gives them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>siblings</artifactId>
  <version>${revision}</version>
  <packaging>pom</packaging>

  <modules>
    <module>shared</module>
    <module>jobs</module>
  </modules>

  <properties>
    <revision>1</revision>
    <common>${project.basedir}/../../common</common>
  </properties>
</project>

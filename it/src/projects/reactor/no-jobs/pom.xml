<?xml version="1.0" encoding="UTF-8"?>
<!-- Has no job, and is skipped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>reactor</artifactId>
    <version>1</version>
  </parent>
  <artifactId>no-jobs</artifactId>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A job that hands HBase's own records to an output format, with no server behind it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>hbase</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.hbase</groupId>
      <artifactId>hbase-client</artifactId>
      <version>2.6.4-hadoop3</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>org.apache.hadoop</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <mutations>
              <mainClass>com.acme.hbase.Mutations</mainClass>
              <input>${words}</input>
            </mutations>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

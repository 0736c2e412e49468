<?xml version="1.0" encoding="UTF-8"?>
<!-- Changes one property of its parent's job, and uses a sibling's classes. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>with-jobs</artifactId>
    <version>1</version>
  </parent>
  <artifactId>second</artifactId>

  <dependencies>
    <dependency>
      <groupId>com.acme</groupId>
      <artifactId>no-jobs</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <from-parent>
              <properties>
                <mapreduce.job.reduces>2</mapreduce.job.reduces>
              </properties>
            </from-parent>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

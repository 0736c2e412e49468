<?xml version="1.0" encoding="UTF-8"?>
<!-- The shade plugin moves a library below the project's own package. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>relocated</artifactId>

  <dependencies>
    <dependency>
      <groupId>joda-time</groupId>
      <artifactId>joda-time</artifactId>
      <version>2.14.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <relocations>
            <relocation><pattern>org.joda</pattern><shadedPattern>com.acme.shaded.joda</shadedPattern></relocation>
          </relocations>
        </configuration>
        <executions>
          <execution><goals><goal>shade</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <days>
              <mainClass>com.acme.relocated.Days</mainClass>
              <input>${words}</input>
              <expect><totalLines>1..</totalLines></expect>
            </days>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

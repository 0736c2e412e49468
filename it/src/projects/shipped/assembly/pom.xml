<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>shipped</artifactId>
    <version>1</version>
  </parent>
  <artifactId>assembly</artifactId>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <descriptors><descriptor>job.xml</descriptor></descriptors>
        </configuration>
        <executions>
          <execution><phase>package</phase><goals><goal>single</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <hive>
              <mainClass>com.acme.shipped.Needs</mainClass>
              <input>${words}</input>
              <args><arg>{input}</arg><arg>{output}</arg><arg>hive</arg></args>
              <expect><totalLines>5</totalLines></expect>
            </hive>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Jobs that share no JVM with others, and could tell if their own reruns did. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>reruns</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <properties>
            <diaries>${project.basedir}/logs</diaries>
          </properties>
          <!-- The test writes each job's sample. -->
          <jobs>
            <sound-notes>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>notes</arg></args>
            </sound-notes>
            <sound-once-per-jvm>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>once-per-jvm</arg></args>
            </sound-once-per-jvm>
            <sound-asks-first>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>asks-first</arg></args>
            </sound-asks-first>
            <sound-names-its-file>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>names-its-file</arg></args>
            </sound-names-its-file>
            <sets-a-property>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>sets-a-property</arg></args>
            </sets-a-property>
            <writes-its-process>
              <mainClass>com.acme.reruns.UsesItsJvm</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>writes-its-process</arg></args>
            </writes-its-process>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

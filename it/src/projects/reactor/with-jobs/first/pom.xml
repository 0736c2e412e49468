<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a job of its own, and one more in a profile. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>with-jobs</artifactId>
    <version>1</version>
  </parent>
  <artifactId>first</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <own>
              <mainClass>com.acme.WordCount</mainClass>
              <input>${words}</input>
              <expect><totalLines>4</totalLines></expect>
            </own>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>more</id>
      <build>
        <plugins>
          <plugin>
            <groupId>dev.partwise</groupId>
            <artifactId>hadoop-maven-plugin</artifactId>
            <configuration>
              <jobs>
                <from-profile>
                  <mainClass>com.acme.WordCount</mainClass>
                  <input>${words}</input>
                  <expect><totalLines>4</totalLines></expect>
                </from-profile>
              </jobs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- One driver, run by the plugin and, through exec:exec, on stock Hadoop. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>odd-settings</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <settings>
              <mainClass>com.acme.settings.OddSettings</mainClass>
              <input>${words}</input>
            </settings>
          </jobs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>test</classpathScope>
          <arguments>
            <argument>-XX:TieredStopAtLevel=1</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>com.acme.settings.OddSettings</argument>
            <argument>-Dhadoop.tmp.dir=${project.build.directory}/tmp</argument>
            <argument>-Dmapreduce.jobtracker.staging.root.dir=${project.build.directory}/tmp</argument>
            <argument>${words}</argument>
            <argument>target/stock</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

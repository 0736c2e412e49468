<?xml version="1.0" encoding="UTF-8"?>
<!-- Jobs whose codecs come from the project, and are called by Hadoop's own Avro. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>codecs</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro-mapred</artifactId>
      <version>${avro.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.9</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.6-6</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <!-- The test writes each job's sample. -->
          <jobs>
            <zstandard>
              <mainClass>com.acme.codecs.CompressesAvro</mainClass>
              <properties><avro.output.codec>zstandard</avro.output.codec></properties>
              <expect><totalLines>2</totalLines></expect>
            </zstandard>
            <xz>
              <mainClass>com.acme.codecs.CompressesAvro</mainClass>
              <properties><avro.output.codec>xz</avro.output.codec></properties>
              <expect><totalLines>2</totalLines></expect>
            </xz>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>shade</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals><goal>shade</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

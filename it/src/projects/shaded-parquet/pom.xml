<?xml version="1.0" encoding="UTF-8"?>
<!-- A shaded jar with Parquet, which also brings the API of SLF4J, but not its binding. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>shaded-parquet</artifactId>

  <properties>
    <left.out>none:none</left.out>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-hadoop</artifactId>
      <version>${parquet.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet><excludes><exclude>${left.out}</exclude></excludes></artifactSet>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <!-- The test writes each job's sample. -->
          <jobs>
            <behind-hadoop>
              <mainClass>com.acme.parquet.WritesParquet</mainClass>
              <expect><totalLines>2</totalLines></expect>
            </behind-hadoop>
            <classpath-first>
              <mainClass>com.acme.parquet.WritesParquet</mainClass>
              <properties><mapreduce.job.user.classpath.first>true</mapreduce.job.user.classpath.first></properties>
              <expect><totalLines>2</totalLines></expect>
            </classpath-first>
            <job-classloader>
              <mainClass>com.acme.parquet.WritesParquet</mainClass>
              <properties><mapreduce.job.classloader>true</mapreduce.job.classloader></properties>
              <expect><totalLines>2</totalLines></expect>
            </job-classloader>
            <names-its-source>
              <mainClass>com.acme.parquet.WritesParquet</mainClass>
              <properties><adds.source>true</adds.source></properties>
              <expect><totalLines>2</totalLines></expect>
            </names-its-source>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.partwise</groupId>
    <artifactId>partwise-plugin</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>hadoop-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>

  <name>Partwise Hadoop Maven Plugin</name>
  <description>Runs a project's MapReduce jobs on real Hadoop, and fails the build when their output is wrong.</description>

  <prerequisites>
    <maven>${maven-api.version}</maven>
  </prerequisites>

  <dependencies>
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>partwise-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>eu.maveniverse.maven.domtrip</groupId>
      <artifactId>domtrip-core</artifactId>
      <version>${domtrip.version}</version>
    </dependency>

    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-plugin-api</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven-api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- ArchitectureTest looks at all four modules. -->
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>partwise-worker</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>hadoop</goalPrefix>
          <mojoDependencies/>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

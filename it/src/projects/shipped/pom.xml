<?xml version="1.0" encoding="UTF-8"?>
<!-- The same drivers, packed in each module in another way. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>shipped</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>shaded</module>
    <module>client-loader</module>
    <module>manifest</module>
    <module>menu</module>
    <module>assembly</module>
    <module>boot</module>
  </modules>

  <properties>
    <common>${project.basedir}/../../common</common>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>2.2.224</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.17.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-storage-api</artifactId>
      <version>${hive-storage.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${project.basedir}/../src/main/java</sourceDirectory>
    <resources>
      <resource><directory>../src/main/resources</directory></resource>
    </resources>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes what the outer build has downloaded, but no snapshot: Partwise comes from this build. -->
<settings>
  <mirrors>
    <!-- Hadoop's old POMs name these, and the tests need nothing from them. -->
    <mirror>
      <id>unneeded</id>
      <mirrorOf>apache.snapshots.https,repository.jboss.org</mirrorOf>
      <url>file:///@it.builds@/empty-repository</url>
    </mirror>
  </mirrors>
  <profiles>
    <profile>
      <id>outer-repository</id>
      <repositories>
        <repository>
          <id>outer</id>
          <url>file:///@settings.localRepository@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </repository>
      </repositories>
      <pluginRepositories>
        <pluginRepository>
          <id>outer</id>
          <url>file:///@settings.localRepository@</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases>
          <snapshots><enabled>false</enabled></snapshots>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
  <activeProfiles>
    <activeProfile>outer-repository</activeProfile>
  </activeProfiles>
</settings>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes what the outer build has downloaded, but no snapshot: Partwise comes from this build. -->
<settings>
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

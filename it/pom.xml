<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.partwise</groupId>
    <artifactId>partwise</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>partwise-it</artifactId>
  <packaging>pom</packaging>

  <name>Partwise Integration Tests</name>
  <description>Real Maven builds that use the plugin and the archetype, and the demo.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>

    <it.skip>false</it.skip>
    <!-- JUnit tags of the slow tests. The profile of the same name lets them run. -->
    <it.matrixTag>matrix</it.matrixTag>
    <it.clusterTag>cluster</it.clusterTag>
    <it.differentialTag>differential</it.differentialTag>
    <it.slowTag>slow</it.slowTag>
    <it.onlyTag/>
    <it.builds>${project.build.directory}/builds</it.builds>
    <it.repository>${project.build.directory}/repository</it.repository>
    <it.cache>${project.build.directory}/cache</it.cache>
    <!-- These builds are too short for the optimising compiler to pay off. -->
    <it.mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m</it.mavenOpts>
    <it.generate>org.apache.maven.plugins:maven-archetype-plugin:${archetype-plugin.version}:generate</it.generate>
    <!-- The projects that the invoker builds. The tests start the others themselves. -->
    <invoker.test>reactor,wild</invoker.test>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>hadoop-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>hadoop-job-archetype</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>partwise-junit</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The plugin hands over a project's configuration in Maven's own classes. -->
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven-api.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.shared</groupId>
      <artifactId>maven-verifier</artifactId>
      <version>${maven-verifier.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>${awaitility.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- There are no main classes, and the compiler warns about a folder that is absent. -->
    <outputDirectory>${project.build.directory}/test-classes</outputDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>forget-last-builds</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${it.builds}</directory>
                </fileset>
                <fileset>
                  <directory>${project.build.directory}/invoker-reports</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>lay-out-projects</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${it.builds}</outputDirectory>
              <useDefaultDelimiters>false</useDefaultDelimiters>
              <delimiters>
                <delimiter>@</delimiter>
              </delimiters>
              <resources>
                <resource>
                  <directory>src/projects</directory>
                  <filtering>true</filtering>
                  <includes>
                    <include>*.xml</include>
                  </includes>
                </resource>
                <resource>
                  <directory>src/projects</directory>
                  <excludes>
                    <exclude>*.xml</exclude>
                  </excludes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>${dependency-plugin.version}</version>
        <executions>
          <execution>
            <id>unpack-maven-4</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <skip>${it.skip}</skip>
              <artifact>org.apache.maven:apache-maven:${maven4.version}:tar.gz:bin</artifact>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>unpack-newest-maven</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <skip>${it.skip}</skip>
              <artifact>org.apache.maven:apache-maven:${newest-maven.version}:tar.gz:bin</artifact>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <skipInstallation>${it.skip}</skipInstallation>
          <skipInvocation>${it.skip}</skipInvocation>
          <localRepositoryPath>${it.repository}</localRepositoryPath>
          <projectsDirectory>${it.builds}</projectsDirectory>
          <settingsFile>${it.builds}/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <mavenOpts>${it.mavenOpts}</mavenOpts>
          <goals>
            <goal>--no-transfer-progress</goal>
            <goal>verify</goal>
          </goals>
          <properties>
            <hadoop.cacheDirectory>${it.cache}</hadoop.cacheDirectory>
          </properties>
          <timeoutInSeconds>600</timeoutInSeconds>
          <streamLogsOnFailures>true</streamLogsOnFailures>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <skipTests>${it.skip}</skipTests>
          <!-- One build leaves part of a second processor idle. -->
          <forkCount>2</forkCount>
          <argLine>${it.mavenOpts}</argLine>
          <groups>${it.onlyTag}</groups>
          <excludedGroups>${it.matrixTag},${it.clusterTag},${it.differentialTag},${it.slowTag}</excludedGroups>
          <!-- It is only for the tests' projects, and has a second copy of the engine. -->
          <classpathDependencyExcludes>dev.partwise:partwise-junit</classpathDependencyExcludes>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <environmentVariables>
            <!-- Some paths are not ASCII. -->
            <LC_ALL>C.UTF-8</LC_ALL>
            <!-- The project "places" needs a variable from the shell, and a known time zone. -->
            <SHOP_SHELL>exported</SHOP_SHELL>
            <TZ>UTC</TZ>
            <MAVEN_OPTS>${it.mavenOpts}</MAVEN_OPTS>
          </environmentVariables>
          <systemPropertyVariables>
            <!-- The Maven that runs inside the tests' JVM. -->
            <maven.home>${project.build.directory}/apache-maven-${newest-maven.version}</maven.home>
            <it.version>${project.version}</it.version>
            <it.builds>${it.builds}</it.builds>
            <it.repository>${it.repository}</it.repository>
            <it.cache>${it.cache}</it.cache>
            <it.generate>${it.generate}</it.generate>
            <it.mavenHome>${maven.home}</it.mavenHome>
            <it.maven4Home>${project.build.directory}/apache-maven-${maven4.version}</it.maven4Home>
            <it.userSettings>${session.request.userSettingsFile.path}</it.userSettings>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>skip-tests</id>
      <activation>
        <property>
          <name>skipTests</name>
        </property>
      </activation>
      <properties>
        <it.skip>${skipTests}</it.skip>
      </properties>
    </profile>

    <profile>
      <id>skip-test-compilation</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
        </property>
      </activation>
      <properties>
        <it.skip>${maven.test.skip}</it.skip>
      </properties>
    </profile>

    <!--
      One test class and nothing else: mvn verify -DskipTests -Dit.test=FindingsIT
      A class that reads an invoker build needs that too, as in -Dinvoker.test=wild
    -->
    <profile>
      <id>chosen-tests</id>
      <activation>
        <property>
          <name>it.test</name>
        </property>
      </activation>
      <properties>
        <it.skip>false</it.skip>
        <invoker.test>none</invoker.test>
      </properties>
    </profile>

    <!-- Every supported Hadoop, JDK and Maven: see docs/compatibility.md. -->
    <profile>
      <id>matrix</id>
      <properties>
        <it.matrixTag>unused</it.matrixTag>
      </properties>
    </profile>

    <!-- The rest of the tests on YARN and HDFS. -->
    <profile>
      <id>cluster</id>
      <properties>
        <it.clusterTag>unused</it.clusterTag>
      </properties>
    </profile>

    <!-- Every driver of the tests, on stock Hadoop and through the plugin. -->
    <profile>
      <id>differential</id>
      <properties>
        <it.differentialTag>unused</it.differentialTag>
      </properties>
    </profile>

    <!-- With -DskipTests, what CI runs after the README's command: the tests that are tagged "slow". -->
    <profile>
      <id>slow</id>
      <properties>
        <it.slowTag>unused</it.slowTag>
        <it.onlyTag>slow</it.onlyTag>
        <it.skip>false</it.skip>
        <invoker.test>none</invoker.test>
      </properties>
    </profile>

    <profile>
      <id>demo</id>
      <properties>
        <it.skip>true</it.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <id>forget-last-builds</id>
                <configuration>
                  <filesets combine.children="append">
                    <fileset>
                      <directory>${project.build.directory}/demo</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Not the invoker, which would put a second prefix on each line of the output. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>${exec-plugin.version}</version>
            <configuration>
              <executable>${maven.home}/bin/mvn</executable>
              <inheritIo>true</inheritIo>
            </configuration>
            <executions>
              <execution>
                <id>generate-demo</id>
                <phase>install</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <arguments>
                    <argument>--batch-mode</argument>
                    <argument>--quiet</argument>
                    <argument>-Dmaven.repo.local=${settings.localRepository}</argument>
                    <argument>${it.generate}</argument>
                    <argument>-DarchetypeCatalog=local</argument>
                    <argument>-DarchetypeGroupId=dev.partwise</argument>
                    <argument>-DarchetypeArtifactId=hadoop-job-archetype</argument>
                    <argument>-DarchetypeVersion=${project.version}</argument>
                    <argument>-DgroupId=com.acme</argument>
                    <argument>-DartifactId=demo</argument>
                  </arguments>
                </configuration>
              </execution>
              <execution>
                <id>run-demo</id>
                <phase>install</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <workingDirectory>${project.build.directory}/demo</workingDirectory>
                  <arguments>
                    <argument>--no-transfer-progress</argument>
                    <argument>-Dmaven.repo.local=${settings.localRepository}</argument>
                    <argument>hadoop:run</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>${antrun-plugin.version}</version>
            <executions>
              <execution>
                <id>what-next</id>
                <phase>install</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <echo level="info" taskname="demo">Try next:
  cd it/target/demo
  mvn hadoop:run -Dhadoop.job=phone-traffic    one job; change its partitioner, and run it again
  mvn hadoop:record                            accept the new output as the expected one
  mvn hadoop:rehearse                          rerun the jobs under the conditions of a cluster
  mvn verify                                   unit tests, then every job's checks</echo>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

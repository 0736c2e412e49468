<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.partwise</groupId>
    <artifactId>partwise</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>hadoop-job-archetype</artifactId>
  <packaging>maven-archetype</packaging>

  <name>Partwise archetype</name>
  <description>Generates a MapReduce project whose build runs its jobs and checks their output.</description>

  <properties>
    <!-- Laid out like a generated project, and compiled and tested here as it stands. -->
    <template.directory>${project.basedir}/src/template</template.directory>
    <archetype.directory>${project.build.directory}/archetype</archetype.directory>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>partwise-junit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- "mvn test" stops before the engine is packed into partwise-junit's jar. -->
    <dependency>
      <groupId>dev.partwise</groupId>
      <artifactId>partwise-engine</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>${template.directory}/src/main/java</sourceDirectory>

    <extensions>
      <extension>
        <groupId>org.apache.maven.archetype</groupId>
        <artifactId>archetype-packaging</artifactId>
        <version>${archetype-plugin.version}</version>
      </extension>
    </extensions>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <!-- Newer JDKs call Java 8 obsolete, and Hadoop's jars name jars that are not there. -->
            <arg>-Xlint:all,-options,-path</arg>
            <arg>-Werror</arg>
          </compilerArgs>
          <proc>none</proc>
        </configuration>
        <executions>
          <execution>
            <id>template</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>8</release>
            </configuration>
          </execution>
          <execution>
            <id>template-tests</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <release>8</release>
              <compileSourceRoots>
                <root>${template.directory}/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
          <execution>
            <id>tests-of-the-template</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <redirectTestOutputToFile>true</redirectTestOutputToFile>
          <!-- These jobs are too short for the optimising compiler to pay off. -->
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <forkCount>2</forkCount>
          <systemPropertyVariables>
            <hadoop.cacheDirectory>${project.build.directory}/cache</hadoop.cacheDirectory>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>test</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>${antrun-plugin.version}</version>
        <executions>
          <execution>
            <id>template-to-archetype</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="resources" location="${archetype.directory}/archetype-resources"/>
                <delete dir="${archetype.directory}"/>
                <copy todir="${archetype.directory}">
                  <fileset dir="${project.build.outputDirectory}" excludes="dev/**"/>
                </copy>
                <copy todir="${resources}">
                  <fileset dir="${template.directory}" excludes="**/*.java" defaultexcludes="false"/>
                </copy>
                <!-- The generated README links to this part of the manual, which has no public address. -->
                <copy file="${project.basedir}/../docs/checks.md" tofile="${resources}/RULES.md" encoding="UTF-8">
                  <filterchain>
                    <tokenfilter>
                      <filetokenizer/>
                      <replaceregex pattern="(?s).*?\n(## Rules\r?\n.*?\n)## .*" replace="\1"/>
                      <replaceregex pattern="\[([^]]*)]\([a-z-]*(\.md|#)[^)]*\)" replace="\1" flags="g"/>
                    </tokenfilter>
                  </filterchain>
                </copy>
                <!-- Velocity is to leave the Java alone, all but its package. -->
                <copy todir="${resources}" encoding="UTF-8">
                  <fileset dir="${template.directory}" includes="**/*.java"/>
                  <filtermapper>
                    <replaceregex pattern="dev.partwise.template." replace=""/>
                  </filtermapper>
                  <filterchain>
                    <tokenfilter>
                      <filetokenizer/>
                      <replaceregex pattern="(?s).+" replace="#[[\0]]#"/>
                      <replacestring from="dev.partwise.template" to="]]#$${package}#[["/>
                    </tokenfilter>
                  </filterchain>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>@</delimiter>
          </delimiters>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-archetype-plugin</artifactId>
        <version>${archetype-plugin.version}</version>
        <configuration>
          <archetypeDirectory>${archetype.directory}</archetypeDirectory>
          <!-- They would drop .gitignore and .gitattributes. -->
          <useDefaultExcludes>false</useDefaultExcludes>
          <!-- The it module generates and builds projects, as it has the plugin too. -->
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>

    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
  </build>
</project>

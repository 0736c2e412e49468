<!-- The baselines. The benchmark adds this profile to the plain project and to a generated one. -->
<profile>
  <id>exec</id>
  <properties>
    <inputs>src/test/hadoop</inputs>
    <options/>
  </properties>
  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>@exec-plugin.version@</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>compile</classpathScope>
          <!-- Otherwise exec:java waits 15 seconds for a thread of Hadoop's that never ends. -->
          <cleanupDaemonThreads>false</cleanupDaemonThreads>
        </configuration>
        <executions>
          <execution>
            <id>exec-record-shapes</id>
            <configuration>
              <commandlineArgs>-classpath %classpath com.acme.shapes.RecordShapesJob ${options} ${inputs}/record-shapes/input target/exec/record-shapes</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>exec-phone-traffic</id>
            <configuration>
              <commandlineArgs>-classpath %classpath com.acme.phones.PhoneTrafficJob ${options} ${inputs}/phone-traffic/input target/exec/phone-traffic</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>exec-sites-by-domain</id>
            <configuration>
              <commandlineArgs>-classpath %classpath com.acme.sites.SitesByDomainJob ${options} ${inputs}/sites-by-domain/input target/exec/sites-by-domain</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>exec-patents-by-country</id>
            <configuration>
              <commandlineArgs>-classpath %classpath com.acme.patents.PatentsByCountryJob ${options} ${inputs}/patents-by-country/input target/exec/patents-by-country</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>exec-max-temperature</id>
            <configuration>
              <commandlineArgs>-classpath %classpath com.acme.temperatures.MaxTemperatureJob ${options} ${inputs}/max-temperature/input target/exec/max-temperature</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>java-record-shapes</id>
            <configuration>
              <mainClass>com.acme.shapes.RecordShapesJob</mainClass>
              <commandlineArgs>${inputs}/record-shapes/input target/exec/record-shapes</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>java-phone-traffic</id>
            <configuration>
              <mainClass>com.acme.phones.PhoneTrafficJob</mainClass>
              <commandlineArgs>${inputs}/phone-traffic/input target/exec/phone-traffic</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>java-sites-by-domain</id>
            <configuration>
              <mainClass>com.acme.sites.SitesByDomainJob</mainClass>
              <commandlineArgs>${inputs}/sites-by-domain/input target/exec/sites-by-domain</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>java-patents-by-country</id>
            <configuration>
              <mainClass>com.acme.patents.PatentsByCountryJob</mainClass>
              <commandlineArgs>${inputs}/patents-by-country/input target/exec/patents-by-country</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>java-max-temperature</id>
            <configuration>
              <mainClass>com.acme.temperatures.MaxTemperatureJob</mainClass>
              <commandlineArgs>${inputs}/max-temperature/input target/exec/max-temperature</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</profile>

## Under -B the archetype plugin validates nothing, but a failing #parse stops it, and shows its argument.
#set($known = ['word-count', 'record-shapes', 'phone-traffic', 'sites-by-domain', 'patents-by-country', 'max-temperature'])
#set($chosen = [])
#foreach($id in $jobs.toLowerCase().trim().split('\s*,\s*', -1))
#if($id == 'all')
#set($chosen = $known)
#elseif($known.contains($id))
#set($ignored = $chosen.add($id))
#else
#parse("-Djobs has no job '$id'. Choose all, or some of $known")
#end
#end
#set($release = $javaVersion.trim().replaceFirst('^1\.8$', '8'))
#if(!$release.matches('[89]|[1-9]\d'))
#parse("-DjavaVersion is '$javaVersion', but must be a release such as 8, 11 or 17")
#end
<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>
  <description>$description.replace('&', '&amp;').replace('<', '&lt;')</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>${release}</maven.compiler.release>
    <hadoop.version>${hadoopVersion}</hadoop.version>
    <!-- mvn verify also runs each job under the conditions of a cluster. -->
    <hadoop.rehearse>true</hadoop.rehearse>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
      <version>#[[${hadoop.version}]]#</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>@junit.version@</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>@project.groupId@</groupId>
      <artifactId>partwise-junit</artifactId>
      <version>@project.version@</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>@project.groupId@</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <!-- Each job's sample input and its expected output are in src/test/hadoop/<id>/. The rules
               in <expect> are further assertions. Every output file must match the path of a <file>,
               so _rejected/ is listed for runs with input.rejects=keep. -->
          <jobs>
#if($chosen.contains('word-count'))
            <word-count>
              <mainClass>${package}.words.WordCountJob</mainClass>
              <expect>
                <files>
                  <file><path>part-r-*</path><noLine>.*[A-Z].*</noLine></file>
                </files>
                <!-- The combiner turns the sample's six words into four. -->
                <counters>
                  <counter><name>COMBINE_OUTPUT_RECORDS</name><value>4</value></counter>
                </counters>
              </expect>
            </word-count>
#end
#if($chosen.contains('record-shapes'))
            <record-shapes>
              <mainClass>${package}.shapes.RecordShapesJob</mainClass>
              <expect>
                <!-- Hadoop promises no order among the values of one key. -->
                <order>any</order>
                <!-- In the sample, mao's line is too long, and chao's is too short. -->
                <files>
                  <file><path>part-r-*</path></file>
                  <file><path>part-r-00000</path><someLine>mao.*</someLine></file>
                  <file><path>part-r-00001</path><someLine>chao.*</someLine></file>
                  <file><path>part-r-00002</path><lines>3</lines></file>
                </files>
              </expect>
            </record-shapes>
#end
#if($chosen.contains('phone-traffic'))
            <phone-traffic>
              <mainClass>${package}.phones.PhoneTrafficJob</mainClass>
              <expect>
                <files>
                  <file><path>part-r-*</path><sorted>true</sorted></file>
                  <file><path>_rejected/*</path><count>0..</count></file>
                </files>
                <!-- A phone in two files would have two partial sums. -->
                <keysInOneFile>true</keysInOneFile>
              </expect>
              <cases>
                <!-- Which file holds which prefix depends on the options, so a case checks that. -->
                <spreadsheet>
                  <expect>
                    <files>
                      <file><path>part-r-00000</path><everyLine>136.*</everyLine></file>
                      <file><path>part-r-00001</path><everyLine>137.*</everyLine></file>
                      <file><path>part-r-00002</path><everyLine>138.*</everyLine></file>
                      <file><path>part-r-00003</path><everyLine>139.*</everyLine></file>
                      <file><path>part-r-00004</path><noLine>13[6-9].*</noLine></file>
                    </files>
                    <totalLines>5</totalLines>
                  </expect>
                </spreadsheet>
                <!-- This input must make the job fail, and for this reason. -->
                <overflow>
                  <expect>
                    <failure>.*13600000001 overflows.*</failure>
                  </expect>
                </overflow>
              </cases>
            </phone-traffic>
#end
#if($chosen.contains('sites-by-domain'))
            <sites-by-domain>
              <mainClass>${package}.sites.SitesByDomainJob</mainClass>
              <expect>
                <files>
                  <!-- No path here matches a part file, so a part file would fail the build. -->
                  <file><path>*.txt*</path><sorted>true</sorted></file>
                  <file><path>net.txt*</path><someLine>www.php.net</someLine></file>
                  <file><path>_rejected/*</path><count>0..</count></file>
                </files>
              </expect>
            </sites-by-domain>
#end
#if($chosen.contains('patents-by-country'))
            <patents-by-country>
              <mainClass>${package}.patents.PatentsByCountryJob</mainClass>
              <expect>
                <files>
                  <!-- All part files are in folders, and the sample has 12 American patents. -->
                  <file><path>*/part-m-*</path></file>
                  <file><path>_rejected/*</path><count>0..</count></file>
                  <file><path>US/*</path><lines>12</lines></file>
                </files>
                <totalLines>14</totalLines>
              </expect>
            </patents-by-country>
#end
#if($chosen.contains('max-temperature'))
            <max-temperature>
              <mainClass>${package}.temperatures.MaxTemperatureJob</mainClass>
              <expect>
                <files>
                  <file><path>part-r-*</path><sorted>numeric</sorted></file>
                  <!-- This line is only there if "1950 22" was cut at its space. -->
                  <file><path>part-r-00000</path><someLine>1950\t22</someLine></file>
                  <file><path>_rejected/*</path><count>0..</count></file>
                </files>
                <keysInOneFile>true</keysInOneFile>
              </expect>
            </max-temperature>
#end
          </jobs>
        </configuration>
      </plugin>
    </plugins>

    <!-- Pinned, because the defaults of older Mavens know neither the release option nor JUnit 5. -->
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>@clean-plugin.version@</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>@resources-plugin.version@</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>@compiler-plugin.version@</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>@surefire-plugin.version@</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>@jar-plugin.version@</version>
          <configuration>
            <excludes>
              <exclude>log4j.properties</exclude>
            </excludes>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>@install-plugin.version@</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>

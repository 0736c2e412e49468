<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.2.0"
                      name="hadoop-job-archetype">
  <requiredProperties>
    <!-- Maven only asks for a property with a default if that default is an expression. -->
    <requiredProperty key="jobs">
      <defaultValue>#set($all = 'all')${all}</defaultValue>
    </requiredProperty>
    <requiredProperty key="hadoopVersion">
      <defaultValue>#set($newest = '@hadoop.version@')${newest}</defaultValue>
    </requiredProperty>
    <requiredProperty key="javaVersion">
      <defaultValue><![CDATA[#set($hadoop = "${hadoopVersion}")#if($hadoop.matches('(2|3\.[0-4])\..*'))8#{else}17#end]]></defaultValue>
    </requiredProperty>
    <!-- The POM template checks the options, but by then there is an empty pom.xml, which stands
         in the way of a second try. A default is worked out earlier, so this one checks them too. -->
    <requiredProperty key="description">
      <defaultValue><![CDATA[#set($known = 'all|word-count|record-shapes|phone-traffic|sites-by-domain|patents-by-country|max-temperature')##
#if(!$jobs.matches("(?i) *($known)( *, *($known))* *"))##
#parse("-Djobs is '${jobs}', but must be a comma-separated choice from $known")##
#elseif(!$javaVersion.matches('1\.8|[89]|[1-9]\d'))##
#parse("-DjavaVersion is '${javaVersion}', but must be a release such as 8, 11 or 17")##
#{end}MapReduce jobs whose output the build checks.]]></defaultValue>
    </requiredProperty>
  </requiredProperties>

  <fileSets>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory/>
      <includes>
        <include>.gitattributes</include>
        <include>.gitignore</include>
        <include>RULES.md</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/main/resources</directory>
      <includes>
        <include>log4j.properties</include>
      </includes>
    </fileSet>
    <!-- This is the only shared class that the word count needs. -->
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
      <includes>
        <include>input/InputFiles.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|shapes|phone|sites|patents|max).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>driver/*.java</include>
        <include>input/*.java</include>
      </includes>
      <excludes>
        <exclude>input/InputFiles.java</exclude>
      </excludes>
    </fileSet>

    <!-- Each job has code, tests and samples. Samples are not filtered, which would change their bytes. -->
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|word-count).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>words/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|word-count).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>words/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|word-count).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>word-count/*/**/*</include>
      </includes>
    </fileSet>

    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|record-shapes).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>shapes/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|record-shapes).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>shapes/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|record-shapes).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>record-shapes/*/**/*</include>
      </includes>
    </fileSet>

    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|phone-traffic).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>phones/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|phone-traffic).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>phones/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|phone-traffic).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>phone-traffic/*/**/*</include>
      </includes>
    </fileSet>

    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|sites-by-domain).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>sites/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|sites-by-domain).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>sites/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|sites-by-domain).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>sites-by-domain/*/**/*</include>
      </includes>
    </fileSet>

    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|patents-by-country).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>patents/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|patents-by-country).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>patents/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|patents-by-country).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>patents-by-country/*/**/*</include>
      </includes>
    </fileSet>

    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|max-temperature).*')">
      <directory>src/main/java</directory>
      <includes>
        <include>temperatures/*.java</include>
      </includes>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8" includeCondition="$jobs.matches('(?i).*(all|max-temperature).*')">
      <directory>src/test/java</directory>
      <includes>
        <include>temperatures/*.java</include>
      </includes>
    </fileSet>
    <fileSet includeCondition="$jobs.matches('(?i).*(all|max-temperature).*')">
      <directory>src/test/hadoop</directory>
      <includes>
        <include>max-temperature/*/**/*</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>

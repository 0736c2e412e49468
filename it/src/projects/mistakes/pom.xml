<?xml version="1.0" encoding="UTF-8"?>
<!-- Mistakes that only the data shows, each with a sound twin. The tests make their input. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>mistakes</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <sales><mainClass>com.acme.mistakes.Sales</mainClass></sales>
            <old-sales><mainClass>com.acme.mistakes.OldSales</mainClass></old-sales>
            <drivers><mainClass>com.acme.mistakes.Drivers</mainClass></drivers>
            <hungry><mainClass>com.acme.mistakes.Hungry</mainClass></hungry>
            <crashes><mainClass>com.acme.mistakes.Crashes</mainClass></crashes>
            <login><mainClass>com.acme.mistakes.LogsIn</mainClass></login>
            <once><mainClass>com.acme.mistakes.RegistersOnce</mainClass></once>
            <habits><mainClass>com.acme.mistakes.Habits</mainClass></habits>
            <readings><mainClass>com.acme.mistakes.Readings</mainClass></readings>
            <any-items>
              <mainClass>com.acme.mistakes.Habits</mainClass>
              <expect><itemSeparator>,</itemSeparator></expect>
            </any-items>
            <logs>
              <mainClass>com.acme.mistakes.Habits</mainClass>
              <expect><printed>Shops: 2</printed></expect>
            </logs>
            <hadoop-logs>
              <mainClass>com.acme.mistakes.Habits</mainClass>
              <expect><printed>.*completed successfully</printed></expect>
            </hadoop-logs>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<!-- A sum, a join and a chain of two jobs, on both APIs. The tests make their input. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.acme</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
  </parent>
  <artifactId>orders</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.partwise</groupId>
        <artifactId>hadoop-maven-plugin</artifactId>
        <configuration>
          <jobs>
            <sum>
              <mainClass>com.acme.orders.NewApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg></args>
            </sum>
            <join>
              <mainClass>com.acme.orders.NewApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>join</arg></args>
            </join>
            <chain>
              <mainClass>com.acme.orders.NewApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>chain</arg></args>
            </chain>
            <old-sum>
              <mainClass>com.acme.orders.OldApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>sum</arg></args>
            </old-sum>
            <old-join>
              <mainClass>com.acme.orders.OldApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>join</arg></args>
            </old-join>
            <old-chain>
              <mainClass>com.acme.orders.OldApi</mainClass>
              <args><arg>{input}</arg><arg>{output}</arg><arg>chain</arg></args>
            </old-chain>
          </jobs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

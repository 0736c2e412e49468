<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property>
    <name>trace</name>
    <value>left</value>
  </property>
</configuration>

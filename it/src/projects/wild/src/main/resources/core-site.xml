<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property>
    <name>acme.site</name>
    <value>from core-site.xml</value>
  </property>
</configuration>

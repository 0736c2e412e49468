<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>acme.resource</name><value>read</value></property>
</configuration>

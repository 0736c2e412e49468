<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>io.file.buffer.size</name><value>8192</value></property>
  <property><name>odd.site</name><value>site</value></property>
  <property><name>odd.final</name><value>site</value><final>true</final></property>
</configuration>

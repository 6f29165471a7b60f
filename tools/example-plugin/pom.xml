<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ductus</groupId>
    <artifactId>ductus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ductus-example-plugin</artifactId>
  <name>Ductus example plug-in</name>
  <description>A transformer, a detector and a metric, to copy from.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

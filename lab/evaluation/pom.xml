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

  <artifactId>ductus-evaluation</artifactId>
  <name>Ductus evaluation</name>
  <description>Measures operators on public data sets.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-learning</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-language</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-neural</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-stylometry</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-jobs</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-detectors</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-metrics</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
  </dependencies>
</project>

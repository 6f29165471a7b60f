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

  <artifactId>ductus-jobs</artifactId>
  <name>Ductus jobs</name>
  <description>Whole jobs, from files to reports, JSON and HTML.</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-documents</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-language</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-stylometry</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-transformers</artifactId>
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
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-models</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-neural</artifactId>
      <optional>true</optional>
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
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
    <!-- Only figures need these two. -->
    <dependency>
      <groupId>org.knowm.xchart</groupId>
      <artifactId>xchart</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId>
      <artifactId>batik-svggen</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that importing it sets the version of no other library. -->
  <groupId>dev.ductus</groupId>
  <artifactId>ductus-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Ductus bill of materials</name>
  <description>One version for all the Ductus modules that a host may use.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-learning</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-language</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-stylometry</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-neural</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-weights</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-transformers</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-detectors</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-metrics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-documents</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-formats</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-jobs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.ductus</groupId>
        <artifactId>ductus-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>

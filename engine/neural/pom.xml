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

  <artifactId>ductus-neural</artifactId>
  <name>Ductus neural</name>
  <description>The model store, tokenizers and ONNX Runtime sessions.</description>

  <properties>
    <!-- Pinned: 1.29 sends telemetry by default. A test searches the library for its address. -->
    <onnxruntime.version>1.28.0</onnxruntime.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-models</artifactId>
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
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-util-onnx</artifactId>
      <version>4.3.2</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>cpu</id>
      <activation>
        <property>
          <name>!ductus.cuda</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.onnxruntime</groupId>
          <artifactId>onnxruntime</artifactId>
          <version>${onnxruntime.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <!-- -Dductus.cuda. Unlike -Pcuda, a property also reaches the builds that depend on this one. -->
      <id>cuda</id>
      <activation>
        <property>
          <name>ductus.cuda</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.onnxruntime</groupId>
          <artifactId>onnxruntime_gpu</artifactId>
          <version>${onnxruntime.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>

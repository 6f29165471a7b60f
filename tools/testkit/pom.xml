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

  <artifactId>ductus-testkit</artifactId>
  <name>Ductus test kit</name>
  <description>The operators' contract, as tests that a plug-in's author can run.</description>

  <properties>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>${junit.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-transformers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-detectors</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-metrics</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-neural</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-weights</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.ductus.testkit</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

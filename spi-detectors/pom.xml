<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ductus</groupId>
    <artifactId>ductus-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>ductus-detectors</artifactId>
  <name>Ductus detectors</name>
  <description>Operators that judge a text, and the style encoders.</description>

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
      <artifactId>ductus-learning</artifactId>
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
      <artifactId>ductus-models</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-neural</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.ductus</groupId>
      <artifactId>ductus-weights</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
    </dependency>
    <dependency>
      <groupId>com.carrotsearch</groupId>
      <artifactId>hppc</artifactId>
      <version>0.10.0</version>
    </dependency>
    <dependency>
      <groupId>com.googlecode.libphonenumber</groupId>
      <artifactId>libphonenumber</artifactId>
      <version>9.0.46</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.3</version>
        <executions>
          <execution>
            <id>fit-shipped-writers</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.ductus.detectors.verifiers.calibration.ShippedSpace</mainClass>
              <arguments>
                <argument>${project.build.outputDirectory}/dev/ductus/detectors/verifiers/calibration/writers-en.bin</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Most of it is packed already, and unpacking the rest would slow each start. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>waymark-export-service</artifactId>

  <dependencies>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-worker</artifactId>
    </dependency>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-archive</artifactId>
    </dependency>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-mapping</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

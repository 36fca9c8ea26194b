<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>
  <artifactId>waymark-system-tests</artifactId>

  <!-- The tests run the packaged services, which the reactor builds first: this module is listed last. -->
  <dependencies>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.waymark</groupId>
      <artifactId>waymark-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

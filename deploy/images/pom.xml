<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps one packaged service in an image. The script beside this file runs it for each. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.waymark</groupId>
  <artifactId>waymark-image</artifactId>
  <version>1</version>

  <properties>
    <base>eclipse-temurin:21-jre</base>
  </properties>

  <build>
    <plugins>
      <!-- The agent lies unused unless tracing is turned on. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <artifact>io.opentelemetry.javaagent:opentelemetry-javaagent:2.34.0</artifact>
          <outputDirectory>${project.build.directory}/root/waymark</outputDirectory>
          <stripVersion>true</stripVersion>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.google.cloud.tools</groupId>
        <artifactId>jib-maven-plugin</artifactId>
        <version>3.5.2</version>
        <configuration>
          <from>
            <image>${base}</image>
          </from>
          <extraDirectories>
            <paths>
              <path>
                <from>${project.basedir}/../../${module}/target/quarkus-app/lib</from>
                <into>/waymark/lib</into>
              </path>
              <path>
                <from>${project.basedir}/../../${module}/target/quarkus-app</from>
                <into>/waymark</into>
                <excludes>lib,lib/**</excludes>
              </path>
              <path>
                <from>${project.build.directory}/root</from>
              </path>
            </paths>
            <permissions>
              <!-- A new Docker volume takes on this mode, so the service's user can write to it. -->
              <permission>
                <file>/data</file>
                <mode>777</mode>
              </permission>
            </permissions>
          </extraDirectories>
          <container>
            <user>10001:10001</user>
            <workingDirectory>/waymark</workingDirectory>
            <entrypoint>
              <arg>java</arg>
              <arg>-XX:MaxRAMPercentage=60</arg>
              <arg>-XX:+UseParallelGC</arg>
              <arg>-XX:+UseTransparentHugePages</arg>
              <arg>-XX:+ExitOnOutOfMemoryError</arg>
              <arg>-jar</arg>
              <arg>/waymark/quarkus-run.jar</arg>
            </entrypoint>
            <environment>
              <WAYMARK_HTTP_HOST>0.0.0.0</WAYMARK_HTTP_HOST>
              <WAYMARK_DATA_DIR>/data</WAYMARK_DATA_DIR>
            </environment>
            <ports>
              <port>8080</port>
              <port>9000</port>
            </ports>
          </container>
          <outputPaths>
            <tar>${project.build.directory}/${module}.tar</tar>
          </outputPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The server's image holds the waymark command too, laid out as in a release. -->
    <profile>
      <id>server</id>
      <activation>
        <property>
          <name>module</name>
          <value>server</value>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.google.cloud.tools</groupId>
            <artifactId>jib-maven-plugin</artifactId>
            <configuration>
              <extraDirectories>
                <paths combine.self="override">
                  <path>
                    <from>${project.basedir}/../../server/target/quarkus-app</from>
                    <into>/waymark/server/target/quarkus-app</into>
                  </path>
                  <path>
                    <from>${project.build.directory}/command</from>
                    <into>/waymark</into>
                  </path>
                  <path>
                    <from>${project.build.directory}/root</from>
                  </path>
                </paths>
                <permissions combine.children="append">
                  <permission>
                    <file>/waymark/{waymark,server-entrypoint}</file>
                    <mode>755</mode>
                  </permission>
                </permissions>
              </extraDirectories>
              <container>
                <entrypoint combine.self="override">
                  <arg>/waymark/server-entrypoint</arg>
                </entrypoint>
                <args>
                  <arg>serve</arg>
                  <arg>--supervised</arg>
                </args>
                <environment combine.self="override">
                  <WAYMARK_HTTP_HOST>0.0.0.0</WAYMARK_HTTP_HOST>
                  <WAYMARK_HOME>/data/home</WAYMARK_HOME>
                </environment>
                <ports combine.self="override">
                  <port>8080</port>
                  <port>8081</port>
                </ports>
              </container>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

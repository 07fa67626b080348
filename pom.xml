<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.offstage</groupId>
  <artifactId>parent</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Android 15 with its hidden APIs: the newest framework that JDK 17 can compile against. -->
    <android.version>15-robolectric-14663667-2</android.version>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- A declared repository is asked before the default one, so set-up turns this on only when that lacks something. -->
    <profile>
      <id>google</id>
      <repositories>
        <repository>
          <id>google</id>
          <url>https://maven.google.com</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>

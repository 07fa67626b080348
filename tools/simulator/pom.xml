<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.offstage</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>simulator</artifactId>

  <dependencies>
    <dependency><groupId>org.robolectric</groupId><artifactId>robolectric</artifactId><version>4.18.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>de.femtopedia.dex2jar</groupId><artifactId>dex-translator</artifactId><version>2.4.38</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.13.2</version></dependency>
    <!-- At run time the profile's own framework comes first. -->
    <dependency><groupId>org.robolectric</groupId><artifactId>android-all</artifactId><version>${android.version}</version></dependency>
  </dependencies>
</project>

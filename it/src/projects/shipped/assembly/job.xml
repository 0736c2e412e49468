<!-- It puts the project's own jar into lib/, beside those of its libraries. -->
<assembly>
  <id>job</id>
  <formats><format>jar</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet><outputDirectory>lib</outputDirectory></dependencySet>
  </dependencySets>
</assembly>

package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.hook.Detects;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Warns when a job uses a library that is on Maven's class path, but would be missing on a cluster.
 */
@Detects(id = "library-not-shipped", rank = 470)
final class LibraryNotShipped implements Fault {

  @Override
  public List<Finding> find(ExaminedRun run) {
    Map<String, String> classes = new LinkedHashMap<>();
    for (Observation.NotShipped library :
        run.outcome().observations(Observation.NotShipped.class)) {
      classes.putIfAbsent(
          library.artifact(), library.type() + (library.inTask() ? "" : ", in the driver only"));
    }
    if (classes.isEmpty()) {
      return List.of();
    }
    return List.of(
        Finding.warning(
            id(),
            "The job would fail under hadoop jar, because it uses libraries that Hadoop does not provide and that are not shipped with the job:",
            Detail.some(
                classes.entrySet().stream()
                    .map(library -> library.getKey() + ", for " + library.getValue())),
            "Pack them into the jar with maven-shade-plugin, or ship them to the tasks with -libjars or job.addFileToClassPath, and put those that the driver needs on HADOOP_CLASSPATH. If the cluster already has them, give them the scope provided."));
  }
}

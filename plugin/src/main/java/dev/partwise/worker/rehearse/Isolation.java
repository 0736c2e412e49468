package dev.partwise.worker.rehearse;

import dev.partwise.job.Condition;
import dev.partwise.worker.JobClassLoader;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;

/**
 * Gives one attempt the classes that a cluster would: new ones, from the jars that its job ships.
 */
final class Isolation implements Closeable {
  /** Hadoop replaces the name of the jar with that of its staged copy. */
  private static final String NAMED_JAR = "partwise.job.jar";

  private final ClassLoader driversLoader = Thread.currentThread().getContextClassLoader();
  private final JobClassLoader loader;

  Isolation(JobConf conf, Rehearsal rehearsal) throws IOException {
    List<String> classPath = new ArrayList<>();
    if (conf.get(NAMED_JAR) != null) {
      classPath.add(conf.get(NAMED_JAR));
    }
    classPath.addAll(rehearsal.libraries());
    classPath.addAll(addedJars());
    loader = JobClassLoader.forTask(classPath);
    conf.setClassLoader(loader);
    Thread.currentThread().setContextClassLoader(loader);
    rehearsal.count(Condition.ISOLATION, 1);
  }

  static void noteJar(JobConf conf) {
    if (conf.getJar() != null) {
      conf.set(NAMED_JAR, localPath(new org.apache.hadoop.fs.Path(conf.getJar())));
    }
  }

  @Override
  public void close() throws IOException {
    Thread.currentThread().setContextClassLoader(driversLoader);
    loader.close();
  }

  /** Returns what {@code -libjars} and the distributed cache put on the tasks' class path. */
  private List<String> addedJars() {
    List<String> jars = new ArrayList<>();
    for (ClassLoader added = driversLoader;
        added instanceof URLClassLoader withUrls && !(added instanceof JobClassLoader);
        added = added.getParent()) {
      for (URL url : withUrls.getURLs()) {
        jars.add(Path.of(URI.create(url.toString())).toString());
      }
    }
    return jars;
  }

  private static String localPath(org.apache.hadoop.fs.Path path) {
    return new File(path.toUri().getPath()).getAbsolutePath();
  }
}

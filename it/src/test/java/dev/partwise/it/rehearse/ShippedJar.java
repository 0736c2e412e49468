package dev.partwise.it.rehearse;

import java.util.List;

/**
 * A job in one module of the project {@code shipped}.
 *
 * @param cause text that {@code mvn verify} must report, or an empty string if the job works on a
 *     cluster
 */
public record ShippedJar(String module, String job, String cause) {
  public static List<ShippedJar> all() {
    return List.of(
        new ShippedJar("shaded", "json", ""),
        new ShippedJar("shaded", "system-resource-in-driver", "through the system class loader"),
        new ShippedJar("shaded", "system-resource-in-task", ""),
        new ShippedJar(
            "shaded",
            "jdbc-in-driver",
            "has org.h2.Driver, but in the driver's JVM, Hadoop looks the class up in its own"),
        new ShippedJar("shaded", "jdbc-in-task", ""),
        new ShippedJar("shaded", "hive", ""),
        new ShippedJar("shaded", "hive-own-loader", "mapreduce.job.classloader.system.classes"),
        new ShippedJar("shaded", "hive-exempt", ""),
        new ShippedJar("shaded", "cached-resource", ""),
        new ShippedJar("client-loader", "codec-in-driver", ""),
        new ShippedJar("manifest", "hive", "names the Main-Class com.acme.WordCount"),
        new ShippedJar("menu", "hive", ""),
        new ShippedJar("assembly", "hive", "the job names only assembly-1.jar"),
        new ShippedJar("boot", "hive", "is a Spring Boot jar"));
  }

  public boolean works() {
    return cause.isEmpty();
  }

  /**
   * Returns the arguments that go between the jar and the driver's own arguments in a {@code hadoop
   * jar} command.
   */
  public List<String> start() {
    return switch (module) {
      case "client-loader", "boot" -> List.of();
      case "menu" -> List.of("needs");
      default -> List.of("com.acme.shipped.Needs");
    };
  }
}

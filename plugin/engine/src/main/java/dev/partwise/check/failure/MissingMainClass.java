package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Spelling;
import java.util.List;

/** Explains why a main class cannot be started, and suggests the class that may have been meant. */
final class MissingMainClass {
  private MissingMainClass() {}

  static Finding finding(String id, String mainClass, DriverEnd.NotFound end) {
    String what =
        end.classExists()
            ? mainClass + " has no public static void main(String[])."
            : "The main class " + mainClass + " was not found.";
    List<String> known = end.mainClasses();
    if (known.isEmpty()) {
      return Finding.failure(
          id, what, List.of(), "No compiled class of this project has a main method.");
    }
    List<String> near = near(mainClass, known);
    if (near.isEmpty()) {
      return Finding.failure(
          id,
          what + " These classes have a main method:",
          Detail.some(known.stream()),
          "Put the driver's fully qualified name in <mainClass> or -Dhadoop.mainClass.");
    }
    return Finding.failure(id, what, List.of(), "Did you mean " + String.join(" or ", near) + "?");
  }

  /**
   * Returns the known classes with a similar simple name. The package is ignored, because a missing
   * or wrong package is as common as a typo.
   */
  private static List<String> near(String mainClass, List<String> known) {
    List<String> names = known.stream().map(MissingMainClass::simpleName).distinct().toList();
    return Spelling.near(simpleName(mainClass.replaceFirst("\\.(java|class)$", "")), names).stream()
        .flatMap(name -> known.stream().filter(candidate -> simpleName(candidate).equals(name)))
        .limit(3)
        .toList();
  }

  private static String simpleName(String className) {
    return className.replaceFirst(".*[./$]", "");
  }
}

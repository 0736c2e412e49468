package dev.partwise.job.plan;

import dev.partwise.job.Layout;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds folders in {@code src/test/hadoop} that no job uses, in any execution or profile. */
public final class UnusedSamples {

  private UnusedSamples() {}

  /**
   * Returns a warning for each unused folder.
   *
   * @param pom the text of all the plugin's configurations in the POM
   */
  public static List<Finding> find(Layout layout, String pom) throws IOException {
    List<Finding> warnings = new ArrayList<>();
    for (Path folder : Folders.entries(layout.samples(""))) {
      String name = folder.getFileName().toString();
      Pattern used = Pattern.compile("[<\\\\/]" + Pattern.quote(name) + "(?![\\w.-])");
      if (Files.isDirectory(folder) && !name.startsWith(".") && !used.matcher(pom).find()) {
        warnings.add(
            Finding.warning(
                "unused-sample",
                "No job uses " + layout.show(folder) + ", so nothing in it is checked.",
                List.of(),
                "Declare it in <jobs>: <%1$s><mainClass>...</mainClass></%1$s>".formatted(name)));
      }
    }
    return warnings;
  }
}

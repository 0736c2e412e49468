package dev.partwise.template.shapes;

import dev.partwise.junit.JobTester;
import org.junit.jupiter.api.Test;

class RecordShapesJobTest {
  @Test
  void givesEachShapeItsOwnFile() {
    JobTester.of(RecordShapesJob.class)
        .input("records.tsv", "a\tb\n" + "a\tb\t\n" + "a\tb\tc\td\n")
        .run()
        .assertFile("part-r-00000", "a\tb\tc\td")
        .assertFile("part-r-00001", "a\tb")
        .assertFile("part-r-00002", "a\tb\t");
  }
}

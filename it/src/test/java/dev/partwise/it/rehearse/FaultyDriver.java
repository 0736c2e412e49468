package dev.partwise.it.rehearse;

import java.util.List;

/**
 * A faulty job of the project {@code rehearse}.
 *
 * @param evidence text that the job's finding must contain
 * @param alsoDiffers other conditions that expose the same bug as a side effect
 */
record FaultyDriver(String id, String evidence, String... alsoDiffers) {
  /** The value of {@code hadoop.job} that selects all the faulty jobs. */
  static final String SELECTION =
      "isolation-*,splits-*,value-order-*,combiner-*,reducers-*,retries-*,unrepeatable-*";

  static List<FaultyDriver> all() {
    return List.of(
        new FaultyDriver("isolation-static-setting", "- 1  bath→262\n    + 1  bath→360"),
        new FaultyDriver("isolation-static-counter", "- 1  sales→24\n    + 1  sales→0"),
        new FaultyDriver("isolation-no-jar", "does not call setJarByClass"),
        new FaultyDriver("isolation-committer", "- 1  monday\n    + 1  unset"),
        new FaultyDriver("splits-numbered-files", "moved from 1901.txt to "),
        new FaultyDriver("splits-header", "- 1  bath→360\n    + 1  bath→"),
        new FaultyDriver("splits-state", "  unknown→"),
        new FaultyDriver("splits-old-api", "- 1  bath→360\n    + 1  bath→"),
        new FaultyDriver(
            "value-order-first-wins", "- 1  bath→2024-03-03 milk", "splits", "reducers"),
        new FaultyDriver(
            "value-order-chained", "- 1  bath→coffee\n    + 1  bath→tea", "splits", "reducers"),
        new FaultyDriver("combiner-mean", "- 1  bath→60\n    + 1  bath→", "splits"),
        new FaultyDriver("combiner-required", "when the combiner does not run", "splits"),
        new FaultyDriver("combiner-old-api", "- 1  bath→60\n    + 1  bath→", "splits"),
        new FaultyDriver("reducers-fixed-name", "output/totals.csv, by reduce 0 and reduce 1"),
        new FaultyDriver("reducers-hash-code", "lines not expected (+)"),
        new FaultyDriver(
            "reducers-winner",
            "job.setNumReduceTasks(1).\n  What changed: each reducer saw only some of the keys"),
        new FaultyDriver("retries-side-file", "+ 13  2024-03-02,york,coffee,83"),
        new FaultyDriver(
            "retries-absolute-path", "File already exists: output/bath/total-r-00000"));
  }

  String condition() {
    return id.startsWith("value-order") ? "value-order" : id.substring(0, id.indexOf('-'));
  }

  @Override
  public String toString() {
    return id;
  }
}

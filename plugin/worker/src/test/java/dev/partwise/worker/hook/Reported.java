package dev.partwise.worker.hook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.Thrown;
import java.util.List;
import java.util.stream.Collectors;

/** Reads what the worker has reported, for the tests of its findings. */
public final class Reported {
  private Reported() {}

  public static List<ObservedFault> faults(List<? extends Observation> seen) {
    return seen.stream()
        .filter(ObservedFault.class::isInstance)
        .map(ObservedFault.class::cast)
        .toList();
  }

  public static ObservedFault fault(List<? extends Observation> seen) {
    assertThat(faults(seen)).hasSize(1);
    return faults(seen).get(0);
  }

  /**
   * Returns the only finding as text: its level and id, its sentence, each of its details and its
   * fix.
   */
  public static String only(List<? extends Observation> seen) {
    Finding finding = fault(seen).finding();
    return String.join(
        "\n",
        finding.level() + " " + finding.id(),
        finding.what(),
        textOf(finding.details()),
        String.valueOf(finding.advice()));
  }

  public static Thrown thrown(String message) {
    return new Thrown(List.of(new Thrown.Cause("java.io.IOException", message)), null, null);
  }

  private static String textOf(List<Detail> details) {
    return details.stream()
        .map(
            detail ->
                detail instanceof Detail.Section section
                    ? section.heading() + ": " + textOf(section.details())
                    : detail instanceof Detail.Line line
                        ? line.place().strip() + ": " + line.text()
                        : detail instanceof Detail.Frame frame
                            ? frame.frame()
                            : ((Detail.Text) detail).text())
        .collect(Collectors.joining("\n"));
  }
}

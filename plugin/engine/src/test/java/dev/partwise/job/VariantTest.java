package dev.partwise.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.RunConditions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class VariantTest {
  private final Path folder = Path.of("/project/target/hadoop/sales");
  private final JobPlan plan =
      new JobPlan(
          "sales",
          "com.acme.Sales",
          List.of("-Dnames=/data/sales/names.txt", "/data/sales", "output"),
          Map.of("source", "/data/sales"),
          new JobPlan.Input.InPlace("/data/sales"),
          new JobPlan.Output(folder + "/output", false),
          Duration.ofMinutes(5),
          Set.of(),
          Expect.NONE,
          Path.of("/project/expected"),
          folder,
          Set.of(),
          Map.of("/user/hadoop/in", "/data/sales"),
          Set.of(),
          null,
          List.of());

  @Test
  void anotherInputTakesThePlaceOfThePlansEverywhere() {
    JobPlan changed = Variant.of(plan).reading(Path.of("/smaller")).plan();

    assertThat(changed.input()).isEqualTo(new JobPlan.Input.Sample(Path.of("/smaller")));
    assertThat(changed.args()).containsExactly("-Dnames=input/names.txt", "input", "output");
    assertThat(changed.properties()).containsExactly(Map.entry("source", "input"));
    assertThat(changed.paths()).containsExactly(Map.entry("/user/hadoop/in", "input"));
  }

  @Test
  void otherChangesLeaveTheInputAloneAndAddUp() {
    Path elsewhere = folder.resolve("again");

    Variant variant =
        Variant.of(plan)
            .under(RunConditions.recording(RunConditions.Recording.LINEAGE))
            .within(Duration.ofSeconds(3))
            .keptIn(elsewhere);

    assertThat(variant.conditions())
        .isEqualTo(RunConditions.recording(RunConditions.Recording.LINEAGE));
    assertThat(variant.plan().args()).isEqualTo(plan.args());
    assertThat(variant.plan().timeout()).hasSeconds(3);
    assertThat(variant.plan().log()).hasParentRaw(elsewhere);
    assertThat(variant.plan().output().location())
        .isEqualTo(elsewhere.resolve("output").toString());
  }
}

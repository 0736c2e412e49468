package dev.partwise.goal.rehearse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.check.ConditionResult;
import dev.partwise.protocol.Condition;
import dev.partwise.protocol.Finding;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConditionCatalogTest {
  @ParameterizedTest
  @EnumSource(value = Condition.class, mode = EnumSource.Mode.EXCLUDE, names = "ISOLATION")
  void eachConditionIsPartOfARunOfASoundJob(Condition condition) {
    assertThat(Combination.values())
        .anyMatch(run -> run.among(Set.of(condition)).contains(condition));
  }

  @Test
  void onlyTheCombinerAndTheEnvironmentHaveTwoExtremes() {
    assertThat(Stream.of(Condition.values()).filter(Combination::hasOpposite))
        .containsExactly(Condition.COMBINER, Condition.ENVIRONMENT);
  }

  @Test
  void freshObjectsAreNeverCombinedWithWhatReordersValues() {
    assertThat(Combination.FRESH.among(EnumSet.allOf(Condition.class)))
        .contains(Condition.FRESH_OBJECTS)
        .noneMatch(
            other -> ConditionCatalog.rowOf(other).has(ConditionRow.Feature.REORDERS_VALUES));
  }

  @Test
  void aDifferenceThatMayBeASideEffectNamesTheConditionToFixFirst() {
    assertThat(blamed("splits", "value-order", "retries"))
        .containsExactly(
            "The job also fails under this condition, possibly for the same reason as under [value-order]. Fix that failure first.",
            "value-order",
            "retries");
    assertThat(blamed("splits", "retries")).containsExactly("splits", "retries");
  }

  /** Returns the sentence of each finding, which is its id unless it has been reworded. */
  private static List<String> blamed(String... differing) {
    return Blame.assign(
            Stream.of(differing)
                .map(
                    id ->
                        new ConditionResult(
                            id,
                            ConditionResult.State.DIFFERS,
                            "",
                            Duration.ZERO,
                            Finding.failure(id, id, List.of(), null)))
                .toList())
        .stream()
        .map(result -> result.finding().what())
        .toList();
  }
}

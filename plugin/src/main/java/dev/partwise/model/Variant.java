package dev.partwise.model;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run of a plan: as it is declared, or with something changed.
 *
 * @param classPath null for the module's own
 */
public record Variant(JobPlan plan, RunConditions conditions, @Nullable ClassPath classPath) {
  public static Variant of(JobPlan plan) {
    return new Variant(plan, RunConditions.PLAIN, null);
  }

  public Variant under(RunConditions other) {
    return new Variant(plan, other, classPath);
  }

  public Variant on(ClassPath other) {
    return new Variant(plan, conditions, other);
  }

  /** Gives the driver a copy of this folder as its input, wherever it was given the plan's. */
  public Variant reading(Path sample) {
    return with(new JobPlan.Input.Sample(sample), plan.output(), plan.timeout(), plan.folder());
  }

  public Variant within(Duration timeout) {
    return with(plan.input(), plan.output(), timeout, plan.folder());
  }

  /** Keeps the run's files in another folder, so that those of the plan's own run stay. */
  public Variant keptIn(Path folder) {
    JobPlan.Output output = new JobPlan.Output(folder.resolve(JobPlan.OUTPUT).toString(), false);
    return with(plan.input(), output, plan.timeout(), folder);
  }

  /** Starts another main class, or gives the driver other arguments and properties. */
  public Variant calling(String mainClass, List<String> args, Map<String, String> properties) {
    JobPlan changed =
        new JobPlan(
            plan.id(),
            mainClass,
            args,
            properties,
            plan.input(),
            plan.output(),
            plan.timeout(),
            plan.allowed(),
            plan.expect(),
            plan.expectedFolder(),
            plan.folder(),
            plan.readsFrom(),
            plan.paths(),
            plan.literals());
    return new Variant(changed, conditions, classPath);
  }

  private Variant with(
      JobPlan.Input input, JobPlan.Output output, @Nullable Duration timeout, Path folder) {
    String replaced = input.equals(plan.input()) ? null : plan.input().location();
    UnaryOperator<String> redirect =
        text -> replaced == null ? text : text.replace(replaced, JobPlan.INPUT);
    JobPlan changed =
        new JobPlan(
            plan.id(),
            plan.mainClass(),
            plan.args().stream().map(redirect).toList(),
            withValues(plan.properties(), redirect),
            input,
            output,
            timeout,
            plan.allowed(),
            plan.expect(),
            plan.expectedFolder(),
            folder,
            plan.readsFrom(),
            withValues(plan.paths(), redirect),
            plan.literals());
    return new Variant(changed, conditions, classPath);
  }

  private static Map<String, String> withValues(
      Map<String, String> map, UnaryOperator<String> change) {
    Map<String, String> changed = new LinkedHashMap<>(map);
    changed.replaceAll((name, value) -> change.apply(value));
    return changed;
  }
}

package dev.partwise.worker.finding.probe;

import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads bytecode to find out whether a field that is not serialized is needed after
 * deserialization, or is only a cache or a helper.
 */
final class FieldUse {
  private final ClassFiles code;
  private final Class<?> type;

  FieldUse(ClassFiles code, Class<?> type) {
    this.code = code;
    this.type = type;
  }

  /**
   * Whether {@code readFields} reads a non-final static field of the project. If so, the records of
   * an earlier job cannot be checked reliably, because a later job may have changed that field.
   */
  boolean readsByAStatic() {
    return trace("readFields").stream()
        .anyMatch(
            step ->
                step.readsStatic()
                    && JobClasses.isInProject(step.owner())
                    && code.isVariable(step.owner(), step.name()));
  }

  /**
   * Returns the name of the class or method that reads an unserialized field after the record has
   * been deserialized, if there is one.
   *
   * @param consumers the classes that receive the deserialized records
   * @param printed whether records of this class are a job's output, so that {@code toString} is
   *     called
   */
  Optional<String> readerOf(String field, List<String> consumers, boolean printed) {
    boolean serialized =
        Stream.concat(trace("write").stream(), trace("readFields").stream())
            .anyMatch(step -> uses(step, field));
    return serialized || isComputedOnDemand(field)
        ? Optional.empty()
        : anyReaderOf(field, consumers, printed);
  }

  /**
   * Whether a field only tells {@code write} which encoding to use, and so need not survive
   * serialization. The field must be a boolean, or {@code write} must branch on it. In addition, no
   * code may read the field after deserialization.
   */
  boolean isOnlyAFlag(Field field, List<String> consumers, boolean printed) {
    boolean chooses =
        field.getType() == boolean.class
            || trace("write").stream()
                .anyMatch(step -> uses(step, field.getName()) && step.isTested());
    return chooses && anyReaderOf(field.getName(), consumers, printed).isEmpty();
  }

  private Optional<String> anyReaderOf(String field, List<String> consumers, boolean printed) {
    boolean setLater = false;
    for (String consumer : consumers) {
      List<MemberUse> steps =
          code.trace(code.declaredBy(consumer)).stream().filter(step -> uses(step, field)).toList();
      if (steps.stream().anyMatch(MemberUse::readsField)) {
        return Optional.of(consumer);
      }
      setLater |= !steps.isEmpty();
    }
    if (reads("compareTo", field)) {
      return Optional.of(type.getName() + ".compareTo");
    }
    return printed && !setLater && reads("toString", field)
        ? Optional.of(type.getName() + ".toString")
        : Optional.empty();
  }

  /**
   * Whether a method without parameters both sets and reads the field, as the getter of a cached
   * value does.
   */
  private boolean isComputedOnDemand(String field) {
    return code.declaredBy(ownerOf(field)).stream()
        .filter(method -> method.desc.startsWith("()") && !method.desc.endsWith("V"))
        .map(
            method ->
                code.trace(List.of(method)).stream().filter(step -> uses(step, field)).toList())
        .anyMatch(
            steps ->
                steps.stream().anyMatch(MemberUse::readsField)
                    && steps.stream().anyMatch(MemberUse::writesField));
  }

  private boolean reads(String method, String field) {
    return trace(method).stream().anyMatch(step -> step.readsField() && uses(step, field));
  }

  private List<MemberUse> trace(String method) {
    return code.trace(code.named(type.getName(), method));
  }

  private boolean uses(MemberUse step, String field) {
    return (step.readsField() || step.writesField())
        && step.name().equals(field)
        && code.isA(step.owner(), ownerOf(field));
  }

  private String ownerOf(String field) {
    return PrivateMembers.stateOf(type).stream()
        .filter(each -> each.getName().equals(field))
        .findFirst()
        .<Class<?>>map(Field::getDeclaringClass)
        .orElse(type)
        .getName();
  }
}

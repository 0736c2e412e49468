package dev.partwise.worker.profile;

import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Finds out whether the job's own code would catch an exception from {@code map} or {@code reduce},
 * as a {@code run} method does that calls {@code super.run} in a {@code try} block.
 */
final class CatchingCallers {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private record Question(StackTraceElement frame, Class<?> thrown) {}

  private final Map<String, Boolean> inProject = new HashMap<>();
  private final Map<Question, Boolean> answers = new HashMap<>();

  /**
   * Returns whether a method of the job on the current thread's stack would catch the exception.
   */
  boolean wouldCatch(Throwable thrown) {
    return STACK.walk(
        frames ->
            frames
                .filter(frame -> belongsToTheJob(frame.getDeclaringClass()))
                .anyMatch(
                    frame ->
                        answers.computeIfAbsent(
                            new Question(frame.toStackTraceElement(), thrown.getClass()),
                            question ->
                                MethodCode.catches(
                                    frame.getDeclaringClass().getClassLoader(),
                                    question.frame(),
                                    question.thrown()))));
  }

  private boolean belongsToTheJob(Class<?> type) {
    boolean runsATask =
        Mapper.class.isAssignableFrom(type)
            || Reducer.class.isAssignableFrom(type)
            || MapRunnable.class.isAssignableFrom(type);
    return runsATask
        ? !type.getName().startsWith("org.apache.hadoop.")
        : inProject.computeIfAbsent(type.getName(), JobClasses::isInProject);
  }
}

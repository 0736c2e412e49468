package dev.partwise.worker.driver.classloading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.worker.hook.jdk.JdkMethod;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.join.TupleWritable;
import org.junit.jupiter.api.Test;

class JobClassLoaderTest {

  private static final List<String> CLASS_PATH = List.of("target/test-classes");

  /** Calls {@code System.exit}, and records whether the code after that call ran. */
  public static class Exiting implements Consumer<AtomicBoolean> {
    @Override
    public void accept(AtomicBoolean wentOn) {
      System.exit(3);
      wentOn.set(true);
    }
  }

  @Test
  void eachLoaderHasItsOwnCopyOfTheProjectAndSharesHadoop() throws Exception {
    try (JobClassLoader first = new JobClassLoader(CLASS_PATH, LibraryCopies.SELF_CONTAINED);
        JobClassLoader second = first.again()) {
      assertThat(first.loadClass(Exiting.class.getName()))
          .isNotEqualTo(second.loadClass(Exiting.class.getName()));
      assertThat(first.loadClass(TupleWritable.class.getName())).isEqualTo(TupleWritable.class);
      assertThat(first.loadedClasses()).containsExactly(Exiting.class.getName());
    }
  }

  @Test
  void whatLooksClassesUpByItselfIsCopiedOnRequest() throws Exception {
    try (JobClassLoader loader = new JobClassLoader(CLASS_PATH, LibraryCopies.ALL)) {
      assertThat(loader.loadClass(TupleWritable.class.getName()).getClassLoader())
          .isEqualTo(loader);
      assertThat(loader.loadClass("org.apache.avro.Schema").getClassLoader()).isEqualTo(loader);
      assertThat(loader.loadClass(Text.class.getName())).isEqualTo(Text.class);
    }
  }

  @Test
  void aSharedJvmCopiesAvroTogetherWithHadoopsClassesThatUseIt() throws Exception {
    try (JobClassLoader loader = new JobClassLoader(CLASS_PATH, LibraryCopies.SELF_CONTAINED)) {
      for (Class<?> type :
          List.of(
              org.apache.avro.Schema.class,
              org.apache.hadoop.io.serializer.avro.AvroReflectSerialization.class)) {
        Class<?> copy = loader.loadClass(type.getName());
        assertThat(copy.getClassLoader()).isEqualTo(loader);
        assertThat(copy.getPackage().getImplementationVersion())
            .isEqualTo(type.getPackage().getImplementationVersion());
      }
      assertThat(loader.loadClass("org.apache.commons.lang3.StringUtils").getClassLoader())
          .isNotEqualTo(loader);
    }
  }

  @Test
  void anExitReachesTheWorkerAndNeverReturns() {
    AtomicInteger status = new AtomicInteger();
    Exits.handleWith(JobClassLoaderTest.class, status::set);
    assertThatThrownBy(() -> new Exits().called(JdkMethod.EXIT, new Object[] {null, 3}))
        .isInstanceOf(Error.class);
    assertThat(status).hasValue(3);
  }

  @Test
  void aLineAfterWhichCodeCouldRunOnAnExitIsToldFromOneAfterWhichNoneCan() {
    StackTraceElement before = here();
    StackTraceElement catchingExceptions;
    try {
      catchingExceptions = here();
    } catch (RuntimeException e) {
      throw new IllegalStateException(e);
    }
    StackTraceElement catchingAll;
    try {
      catchingAll = here();
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
    StackTraceElement guarded;
    try {
      guarded = here();
    } finally {
      Thread.yield();
    }
    StackTraceElement withoutLines =
        new StackTraceElement(before.getClassName(), before.getMethodName(), null, -1);
    StackTraceElement unknown = new StackTraceElement("no.such.Type", "main", null, 1);
    Predicate<StackTraceElement> reacts =
        frame -> MethodCode.reactsToErrors(getClass().getClassLoader(), frame, false);

    assertThat(List.of(before, catchingExceptions, here())).noneMatch(reacts);
    assertThat(List.of(catchingAll, guarded, withoutLines, unknown)).allMatch(reacts);
    assertThat(MethodCode.reactsToErrors(getClass().getClassLoader(), catchingExceptions, true))
        .isTrue();
  }

  private static StackTraceElement here() {
    return new Throwable().getStackTrace()[1];
  }
}

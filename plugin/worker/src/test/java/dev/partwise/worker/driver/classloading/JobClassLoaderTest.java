package dev.partwise.worker.driver.classloading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.worker.hook.jdk.JdkMethod;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.join.TupleWritable;
import org.junit.jupiter.api.Test;

class JobClassLoaderTest {

  private static final List<String> CLASS_PATH = List.of("target/test-classes");

  /** Exits, and says if the code after that ran. */
  public static class Exiting implements Consumer<AtomicBoolean> {
    @Override
    public void accept(AtomicBoolean wentOn) {
      System.exit(3);
      wentOn.set(true);
    }

    void guarded() {
      try {
        accept(null);
      } finally {
        System.gc();
      }
    }
  }

  @Test
  void eachLoaderHasItsOwnCopyOfTheProjectAndSharesHadoop() throws Exception {
    try (JobClassLoader first = new JobClassLoader(CLASS_PATH, false);
        JobClassLoader second = first.again()) {
      assertThat(first.loadClass(Exiting.class.getName()))
          .isNotEqualTo(second.loadClass(Exiting.class.getName()));
      assertThat(first.loadClass(TupleWritable.class.getName())).isEqualTo(TupleWritable.class);
      assertThat(first.loadedClasses()).containsExactly(Exiting.class.getName());
    }
  }

  @Test
  void whatLooksClassesUpByItselfIsCopiedOnRequest() throws Exception {
    try (JobClassLoader loader = new JobClassLoader(CLASS_PATH, true)) {
      assertThat(loader.loadClass(TupleWritable.class.getName()).getClassLoader())
          .isEqualTo(loader);
      assertThat(loader.loadClass("org.apache.avro.Schema").getClassLoader()).isEqualTo(loader);
      assertThat(loader.loadClass(Text.class.getName())).isEqualTo(Text.class);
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
  void aMethodThatCouldCatchAnExitIsToldFromOneThatCannot() {
    ClassLoader loader = getClass().getClassLoader();

    assertThat(MethodCode.hasTry(loader, Exiting.class.getName(), "accept")).isFalse();
    assertThat(MethodCode.hasTry(loader, Exiting.class.getName(), "guarded")).isTrue();
    assertThat(MethodCode.hasTry(loader, "no.such.Type", "main")).isTrue();
  }
}

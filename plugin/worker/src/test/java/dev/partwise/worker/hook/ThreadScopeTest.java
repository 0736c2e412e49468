package dev.partwise.worker.hook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class ThreadScopeTest {
  @Test
  void anInnerScopeHidesOnlyThePartsThatItHasToo() {
    ThreadScope job = ThreadScope.open("job", 1);
    ThreadScope task = ThreadScope.open("task");

    assertThat(ThreadScope.find(String.class)).isEqualTo("task");
    assertThat(ThreadScope.find(Integer.class)).isEqualTo(1);
    task.close();
    assertThat(ThreadScope.find(String.class)).isEqualTo("job");
    job.close();
    assertThat(ThreadScope.find(String.class)).isNull();
  }

  @Test
  void aThreadKeepsTheScopeInWhichItWasMade() throws Exception {
    FutureTask<String> seen = new FutureTask<>(() -> ThreadScope.find(String.class));
    ThreadScope task = ThreadScope.open("task");
    Thread spiller = new Thread(seen);
    task.close();

    spiller.start();

    assertThat(seen.get()).isEqualTo("task");
  }
}

package dev.partwise.worker.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class IdleThreadsTest {

  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService pool = Executors.newScheduledThreadPool(1, this::thread);

  @AfterEach
  void endThreads() {
    pool.shutdownNow();
    threads.forEach(Thread::interrupt);
  }

  @Test
  void aPoolIsIdleUntilItHasATaskForLater() throws Exception {
    pool.submit(() -> {}).get();
    assertThat(idleOnceIn(Thread.State.WAITING)).isTrue();

    pool.schedule(() -> {}, 1, TimeUnit.HOURS);
    assertThat(idleOnceIn(Thread.State.TIMED_WAITING)).isFalse();
  }

  @Test
  void aThreadThatWaitsIsIdleOnlyIfNothingCouldWakeIt() {
    thread(LockSupport::park).start();
    assertThat(idleOnceIn(Thread.State.WAITING)).isTrue();

    Thread waker = thread(() -> LockSupport.parkNanos(Long.MAX_VALUE));
    waker.setDaemon(true);
    waker.start();
    assertThat(idleOnceIn(Thread.State.TIMED_WAITING)).isFalse();
  }

  private Thread thread(Runnable work) {
    threads.add(new Thread(work));
    return threads.get(threads.size() - 1);
  }

  private boolean idleOnceIn(Thread.State state) {
    while (threads.get(threads.size() - 1).getState() != state) {
      Thread.yield();
    }
    return IdleThreads.haveNothingToDo(threads);
  }
}

package dev.partwise.worker.driver;

import dev.partwise.protocol.DriverEnd;
import dev.partwise.protocol.RunRequest;
import dev.partwise.worker.driver.classloading.Exits;
import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.log.JobLog;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.driver.log.UnsetProperties;
import dev.partwise.worker.hook.ThreadScope;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A driver's {@code main} method, running in its own thread group. */
final class Driver {
  // The stack size that the java launcher gives the main thread on Linux.
  static final long STACK_BYTES = 8 << 20;

  private final CompletableFuture<DriverEnd> mainEnd = new CompletableFuture<>();
  private final CompletableFuture<DriverEnd> exit = new CompletableFuture<>();
  private final DriverThreads threads = new DriverThreads();

  private Driver() {}

  /**
   * Starts the driver.
   *
   * @param command the {@code hadoop jar} command that starts a packaged driver, or null to call
   *     {@code main} directly
   */
  static Driver start(
      RunRequest request,
      ClassLoader loader,
      Platform platform,
      @Nullable HadoopJarCommand command) {
    Driver driver = new Driver();
    Exits.handleWith(
        Driver.class,
        status -> {
          platform.failJobOnExit(status);
          driver.exit.complete(new DriverEnd.Exited(status));
          driver.mainEnd.complete(new DriverEnd.Exited(status));
        });
    Runnable call =
        () -> {
          // Track the unset Configuration properties that the driver reads. The scope needs no
          // closing, because this thread ends with the driver.
          ThreadScope.open(new UnsetProperties(null));
          driver.mainEnd.complete(
              command == null
                  ? driver.callMain(request, loader)
                  : driver.callMain(request, command));
        };
    Thread main = new Thread(driver.threads.group(), call, "main", STACK_BYTES);
    main.setContextClassLoader(loader);
    main.start();
    return driver;
  }

  /** Completes when {@code main} returns or throws, or any thread calls {@code System.exit}. */
  CompletableFuture<DriverEnd> mainEnd() {
    return mainEnd;
  }

  /**
   * Completes when a thread calls {@code System.exit}, which may be after {@code main} returned.
   */
  CompletableFuture<DriverEnd> exit() {
    return exit;
  }

  /** Waits until {@link #mainEnd} completes, or for at most {@code millis} milliseconds. */
  void awaitMain(long millis) throws InterruptedException {
    try {
      mainEnd.get(millis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException | ExecutionException e) {
      // The exception can be ignored: the caller checks mainEnd to see whether the driver has
      // ended.
    }
  }

  DriverThreads threads() {
    return threads;
  }

  private DriverEnd callMain(RunRequest request, ClassLoader loader) {
    try {
      Method main =
          loader.loadClass(request.program().mainClass()).getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers())) {
        return new DriverEnd.NotFound(true, JobClasses.withMain());
      }
      // Like the java launcher, accept a main class that is not public.
      main.setAccessible(true);
      main.invoke(null, (Object) request.program().args().toArray(new String[0]));
      return new DriverEnd.Exited(0);
    } catch (ClassNotFoundException | NoSuchMethodException e) {
      return new DriverEnd.NotFound(e instanceof NoSuchMethodException, JobClasses.withMain());
    } catch (InvocationTargetException e) {
      return threw(e.getTargetException());
    } catch (Throwable e) {
      return threw(e);
    }
  }

  private DriverEnd callMain(RunRequest request, HadoopJarCommand command) {
    try {
      command.run();
      return new DriverEnd.Exited(0);
    } catch (Throwable e) {
      return e instanceof ClassNotFoundException
              && request.program().mainClass().equals(e.getMessage())
          ? new DriverEnd.NotFound(false, JobClasses.withMain())
          : threw(e);
    }
  }

  private DriverEnd threw(Throwable thrown) {
    if (exit.isDone()) {
      return exit.join();
    }
    JobLog.stackTrace("The driver threw an exception", thrown);
    return new DriverEnd.Threw(Stacks.describe(thrown));
  }
}

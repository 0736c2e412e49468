package dev.partwise.run.weave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.partwise.protocol.hook.Around;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.protocol.hook.Redirect;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BoundedByteArrayOutputStream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;

/** Weaves hooks into Hadoop's own classes, and then loads and calls those classes. */
public class WeaverTest {
  @Hooks(Layer.OBSERVER)
  public static class Observing {
    @Around(
        in = "io.LongWritable",
        method = {"setInAnOlderHadoop", "set"})
    public static void doubled(MethodHandle stock, Object writable, long value) throws Throwable {
      stock.invoke(writable, value * 2);
    }

    @Around(in = "io.WritableUtils")
    public static int getVIntSize(MethodHandle stock, long value) throws Throwable {
      return -(int) stock.invoke(value);
    }

    @Redirect(in = "io.IntWritable")
    public static Object toString(int value) {
      return "#" + value;
    }

    @Redirect(in = "io.BoundedByteArrayOutputStream", method = Redirect.NEW_BYTES)
    public static byte[] larger(int size) {
      return new byte[size + 1];
    }

    @Around(in = "io.IntWritable", optional = true)
    public static void absent(MethodHandle stock, Object writable) {}
  }

  @Hooks(Layer.SPEED)
  public static class Speeding {
    @Around(in = "io.LongWritable")
    public static void set(MethodHandle stock, Object writable, long value) throws Throwable {
      stock.invoke(writable, value + 1);
    }
  }

  @Needs(
      in = "io.IntWritable",
      members = {"value", "hashCode"})
  @Hooks(Layer.SPEED)
  public static class WithItsMembers {
    @Around(in = "io.LongWritable", optional = true)
    public static void set(MethodHandle stock, Object writable, long value) throws Throwable {
      stock.invoke(writable, value + 1);
    }
  }

  @Needs(
      in = "io.IntWritable",
      members = {"value", "renamed"})
  @Hooks(Layer.SPEED)
  public static class WithoutItsMembers {
    @Around(in = "io.LongWritable", optional = true)
    public static void set(MethodHandle stock, Object writable, long value) throws Throwable {
      stock.invoke(writable, value + 100);
    }
  }

  @Hooks(Layer.SPEED)
  public static class Unplaced {
    @Around(in = "io.IntWritable")
    public static void set(MethodHandle stock, Object writable, long otherType) {}

    @Redirect(in = "io.NoSuchClass")
    public static void run() {}
  }

  @Hooks(Layer.GUARD)
  public static class Zealous {
    @Around(in = "io.LongWritable")
    public static void set(MethodHandle stock, Object writable, long value) throws Throwable {
      stock.invoke(writable, value + 1);
    }
  }

  public static class WithoutALayer {
    @Before(in = "io.LongWritable")
    public static void set(Object writable, long value) {}
  }

  @Test
  void anAroundHookWrapsAMethod() throws Exception {
    Class<?> longs = woven(LongWritable.class);

    assertThat(longs.getConstructor(long.class).newInstance(21L)).hasToString("42");
    assertThat(woven(WritableUtils.class).getMethod("getVIntSize", long.class).invoke(null, 1L))
        .isEqualTo(-1);
  }

  @Test
  void hooksOfOneMethodNestInTheOrderOfTheirLayersWhateverTheirNames() throws Exception {
    Class<?> doubledFirst = define(LongWritable.class, weave(Speeding.class, Observing.class));
    Class<?> doubledLast = define(LongWritable.class, weave(Observing.class, Zealous.class));

    assertThat(doubledFirst.getConstructor(long.class).newInstance(21L)).hasToString("43");
    assertThat(doubledLast.getConstructor(long.class).newInstance(21L)).hasToString("44");
  }

  @Test
  void twoClassesOfOneLayerMayNotWrapTheSameMethod() {
    assertThatThrownBy(() -> weave(Speeding.class, WithItsMembers.class))
        .hasMessageEndingWith(
            "both hook set in org.apache.hadoop.io.LongWritable in the layer SPEED, so their order is undefined. Move one hook to another layer, or put both in one class.");
  }

  @Test
  void aClassWithHooksMustNameItsLayer() {
    assertThatThrownBy(() -> weave(WithoutALayer.class)).hasMessageContaining("needs @Hooks");
  }

  @Test
  void hooksStepAsideIfAPrivateMemberThatTheyUseIsMissing() throws Exception {
    Class<?> longs =
        define(LongWritable.class, weave(WithItsMembers.class, WithoutItsMembers.class));

    assertThat(longs.getConstructor(long.class).newInstance(21L)).hasToString("22");
  }

  @Test
  void aRedirectReplacesACall() throws Exception {
    assertThat(woven(IntWritable.class).getConstructor(int.class).newInstance(7)).hasToString("#7");
  }

  @Test
  void aRedirectReplacesAnAllocation() throws Exception {
    Class<?> streams = woven(BoundedByteArrayOutputStream.class);
    Object stream = streams.getConstructor(int.class).newInstance(4);

    assertThat((byte[]) streams.getMethod("getBuffer").invoke(stream)).hasSize(5);
  }

  @Test
  void onlyClassesWithHooksAreCopied() throws IOException {
    assertThat(weave(Observing.class)).hasSize(4);
  }

  @Test
  void aHookWithoutAPlaceStopsTheBuild() {
    assertThatThrownBy(() -> weave(Unplaced.class))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(
            "no run in org.apache.hadoop.io.NoSuchClass, no set in org.apache.hadoop.io.IntWritable");
  }

  private static Map<String, byte[]> weave(Class<?>... hooks) throws IOException {
    URL jar = IntWritable.class.getProtectionDomain().getCodeSource().getLocation();
    List<byte[]> classFiles = new ArrayList<>();
    for (Class<?> type : hooks) {
      try (InputStream in = type.getResourceAsStream("/" + fileOf(type))) {
        classFiles.add(in.readAllBytes());
      }
    }
    return Weaver.weave(
        classFiles, EnumSet.allOf(Layer.class), List.of(Path.of(URI.create(jar.toString()))));
  }

  private static Class<?> woven(Class<?> stock) throws IOException {
    return define(stock, weave(Observing.class));
  }

  private static Class<?> define(Class<?> stock, Map<String, byte[]> woven) {
    byte[] classFile = woven.get(fileOf(stock));
    return new ClassLoader(WeaverTest.class.getClassLoader()) {
      Class<?> define() {
        return defineClass(stock.getName(), classFile, 0, classFile.length);
      }
    }.define();
  }

  private static String fileOf(Class<?> type) {
    return type.getName().replace('.', '/') + ".class";
  }
}

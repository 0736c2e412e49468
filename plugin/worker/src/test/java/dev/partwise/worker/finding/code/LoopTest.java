package dev.partwise.worker.finding.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.tree.MethodNode;

class LoopTest {
  private final ClassFiles code = new ClassFiles(getClass().getClassLoader(), name -> true);

  @ParameterizedTest
  @CsvSource({
    "forEach, true, false",
    "doWhile, true, false",
    "breaks, true, true",
    "returns, true, true",
    "asksInside, false, true",
    "nested, true, false"
  })
  void aLoopKnowsWhetherTheCallEndsItAndWhetherAnythingElseCan(
      String method, boolean conditioned, boolean anotherExit) {
    Loop loop = aroundHasNext(method).orElseThrow();

    assertThat(loop.isConditionedOnTheCall()).isEqualTo(conditioned);
    assertThat(loop.hasAnotherExit()).isEqualTo(anotherExit);
  }

  @Test
  void aCallBeforeALoopIsNotInIt() {
    assertThat(aroundHasNext("asksBefore")).isEmpty();
  }

  @Test
  void aLoopHoldsTheLinesOfItsBodyOnly() {
    Loop loop = aroundHasNext("forEach").orElseThrow();

    assertThat(loop.holds(call(loop.method(), "append").line())).isTrue();
    assertThat(loop.holds(call(loop.method(), "reverse").line())).isFalse();
  }

  private Optional<Loop> aroundHasNext(String name) {
    MethodNode method = code.named(Loops.class.getName(), name).get(0);
    return Loop.around(call(method, "hasNext"), method);
  }

  private static MemberUse call(MethodNode method, String name) {
    return MemberUse.in(method).stream().filter(use -> use.calls(name)).findFirst().orElseThrow();
  }

  static final class Loops {
    private final StringBuilder text = new StringBuilder();

    void forEach(Iterable<String> values) {
      for (String value : values) {
        text.append(value);
      }
      text.reverse();
    }

    void doWhile(Iterator<String> values) {
      do {
        text.append(values.next());
      } while (values.hasNext());
    }

    void breaks(Iterable<String> values) {
      for (String value : values) {
        if (value.isEmpty()) {
          break;
        }
      }
    }

    void returns(Iterable<String> values) {
      for (String value : values) {
        if (value.isEmpty()) {
          return;
        }
      }
    }

    void asksInside(Iterator<String> values) {
      for (int i = 0; i < 3; i++) {
        if (values.hasNext()) {
          text.append(values.next());
        }
      }
    }

    void nested(Iterator<String> values) {
      for (int i = 0; i < 3; i++) {
        while (values.hasNext()) {
          text.append(values.next());
        }
      }
    }

    void asksBefore(Iterator<String> values) {
      int count = values.hasNext() ? 3 : 0;
      for (int i = 0; i < count; i++) {
        text.append(i);
      }
    }
  }
}

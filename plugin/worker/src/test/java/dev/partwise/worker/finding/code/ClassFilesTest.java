package dev.partwise.worker.finding.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ClassFilesTest {
  private static final String CHILD = Child.class.getName();

  private final ClassFiles code =
      new ClassFiles(getClass().getClassLoader(), name -> name.startsWith("dev.partwise."));

  @Test
  void aMethodIsFoundInTheNearestAncestorWithoutItsBridge() {
    assertThat(code.named(CHILD, "accept"))
        .extracting(method -> method.desc)
        .containsExactly("(Ljava/lang/String;)V");
  }

  @Test
  void whatIsInheritedFromAForeignClassIsNotOwn() {
    assertThat(code.named(CHILD, "toString")).hasSize(1);
    assertThat(code.ownNamed(CHILD, "toString")).isEmpty();
  }

  @Test
  void aClassWithoutAFileHasNoMethods() {
    assertThat(code.named("com.acme.Generated", "toString")).isEmpty();
  }

  @Test
  void aChildIsItsParentButNotTheOtherWayRound() {
    assertThat(code.isA(CHILD, Parent.class.getName())).isTrue();
    assertThat(code.isA(Parent.class.getName(), CHILD)).isFalse();
  }

  @Test
  void aTraceFollowsMethodReferencesAndOwnCallsOnce() {
    List<MemberUse> uses = code.trace(code.named(CHILD, "run"));

    assertThat(uses)
        .extracting(ClassFilesTest::describe)
        .containsExactly(
            "static WORDS",
            "call accept",
            "call length",
            "write last",
            "call accept",
            "call forEach",
            "read last");
  }

  private static String describe(MemberUse use) {
    String kind =
        use.isCall()
            ? "call "
            : use.readsField()
                ? "read "
                : use.writesField() ? "write " : use.readsStatic() ? "static " : "other ";
    return kind + use.name();
  }

  static class Parent implements Consumer<String> {
    int last;

    @Override
    public void accept(String word) {
      last = word.length();
      accept(word);
    }
  }

  static final class Child extends Parent {
    private static final List<String> WORDS = List.of();

    int run() {
      WORDS.forEach(this::accept);
      return last;
    }
  }
}

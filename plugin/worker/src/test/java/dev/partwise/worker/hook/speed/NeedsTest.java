package dev.partwise.worker.hook.speed;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.protocol.files.Folders;
import dev.partwise.protocol.hook.Needs;
import dev.partwise.worker.driver.classloading.PrivateMembers;
import dev.partwise.worker.finding.code.MemberUse;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tests that {@link Needs} lists every private member that an optional hook uses. An unlisted
 * member would fail jobs on a Hadoop version that lacks it.
 */
class NeedsTest {
  private final Map<String, ClassNode> classes = new HashMap<>();

  @Test
  void hooksNameThePrivateMembersThatTheyAndTheirHelpersUse() throws Exception {
    for (Path file :
        Folders.entries(
            Path.of(KeyPrefixes.class.getResource("KeyPrefixes.class").toURI()).getParent())) {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, 0);
      classes.put(type.name.replace('/', '.'), type);
    }
    assertThat(used(classes.get(KeyPrefixes.class.getName())))
        .as("the search itself")
        .contains(
            "mapred.MapTask$MapOutputBuffer.keyClass", "mapred.MapTask$MapOutputBuffer.kvmeta");

    List<String> unnamed = new ArrayList<>();
    for (ClassNode type : classes.values()) {
      if (hasHooks(type)) {
        used(type).stream()
            .filter(member -> !named(type).contains(member))
            .forEach(member -> unnamed.add(type.sourceFile + " uses " + member));
      }
    }
    assertThat(unnamed).as("members that @Needs does not name").isEmpty();
  }

  private static boolean hasHooks(ClassNode type) {
    return type.methods.stream()
        .flatMap(method -> Stream.of(method.visibleAnnotations, method.invisibleAnnotations))
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .anyMatch(annotation -> annotation.desc.startsWith("Ldev/partwise/protocol/hook/"));
  }

  private static List<String> named(ClassNode type) {
    List<String> names = new ArrayList<>();
    for (AnnotationNode needs :
        requireNonNullElse(type.invisibleAnnotations, List.<AnnotationNode>of())) {
      if (needs.desc.equals(Type.getDescriptor(Needs.class))) {
        Object owner = needs.values.get(needs.values.indexOf("in") + 1);
        ((List<?>) needs.values.get(needs.values.indexOf("members") + 1))
            .forEach(member -> names.add(owner + "." + member));
      }
    }
    return names;
  }

  /**
   * Returns the members that the hooks may use. Every string constant counts, because a name may
   * reach {@link PrivateMembers} through a parameter.
   */
  private Set<String> used(ClassNode hooks) throws ClassNotFoundException {
    List<ClassNode> reached = new ArrayList<>(List.of(hooks));
    Set<Object> constants = new HashSet<>();
    Set<Object> nearReflection = new HashSet<>();
    for (int i = 0; i < reached.size(); i++) {
      for (MethodNode method : reached.get(i).methods) {
        constants.addAll(constantsIn(method));
        for (MemberUse use : MemberUse.in(method)) {
          ClassNode helper = classes.get(use.owner());
          if (use.owner().equals(PrivateMembers.class.getName())) {
            nearReflection.addAll(constantsIn(method));
          } else if (helper != null && !reached.contains(helper)) {
            reached.add(helper);
          }
        }
      }
    }
    Set<String> used = new HashSet<>();
    for (Object constant : nearReflection) {
      if (constant instanceof Type type && type.getClassName().startsWith("org.apache.hadoop.")) {
        Class<?> owner = Class.forName(type.getClassName(), false, getClass().getClassLoader());
        Stream.<Member>concat(
                Stream.of(owner.getDeclaredFields()), Stream.of(owner.getDeclaredMethods()))
            .filter(member -> !Modifier.isPublic(member.getModifiers()))
            .map(Member::getName)
            .filter(constants::contains)
            .forEach(
                name -> used.add(owner.getName().replace("org.apache.hadoop.", "") + "." + name));
      }
    }
    return used;
  }

  private static List<Object> constantsIn(MethodNode method) {
    List<Object> constants = new ArrayList<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LdcInsnNode load) {
        constants.add(load.cst);
      }
    }
    return constants;
  }
}

package dev.partwise.worker.code;

import org.objectweb.asm.Opcodes;

/**
 * A field, as its class file declares it.
 *
 * @param signature its type in the JVM's notation, with type arguments
 */
record DeclaredField(String owner, int access, String name, String signature) {
  boolean isStatic() {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  boolean isFinal() {
    return (access & Opcodes.ACC_FINAL) != 0;
  }
}

package dev.partwise.junit.task;

/** A snapshot of a key and its value. */
record SerializedRecord(Serialized key, Serialized value) {}

package dev.partwise.junit.task;

/** A serialized copy of a key and its value. */
record SerializedRecord(Serialized key, Serialized value) {}

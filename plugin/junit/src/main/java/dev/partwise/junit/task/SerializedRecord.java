package dev.partwise.junit.task;

/** A key and its value as they were at one moment. */
record SerializedRecord(Serialized key, Serialized value) {}

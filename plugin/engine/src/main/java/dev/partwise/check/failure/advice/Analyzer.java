package dev.partwise.check.failure.advice;

import java.util.Optional;

/** Recognizes one well-known error from its text. */
interface Analyzer {
  /** Returns the cause and how to fix it, or empty if the text does not clearly show this error. */
  Optional<String> explain(String error);
}

package dev.partwise.check.failure.advice;

import java.util.Optional;

/** Knows one error by its text. */
interface Analyzer {
  /** Returns the cause and its cure, or nothing unless the text surely shows this error. */
  Optional<String> explain(String error);
}

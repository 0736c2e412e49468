package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Outcome;
import java.util.Optional;

/**
 * Recognizes one well-known error from its text. Unlike an {@link Analyzer}, it also uses facts
 * that were recorded while the job ran.
 */
interface ClueAnalyzer {
  /** Returns the cause and how to fix it, or empty if the text does not clearly show this error. */
  Optional<String> explain(String error, Outcome outcome);
}

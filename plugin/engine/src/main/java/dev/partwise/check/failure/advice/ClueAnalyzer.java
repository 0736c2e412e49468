package dev.partwise.check.failure.advice;

import dev.partwise.protocol.Outcome;
import java.util.Optional;

/** Knows one error by its text, and fills in names from what else the run showed. */
interface ClueAnalyzer {
  /** Returns the cause and its cure, or nothing unless the text surely shows this error. */
  Optional<String> explain(String error, Outcome outcome);
}

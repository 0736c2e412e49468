package dev.partwise.report;

import dev.partwise.check.ConditionResult;

/**
 * The symbols that the HTML report uses for the result of testing a job under one cluster
 * condition, each with its explanation for the legend.
 */
enum ConditionMark {
  SAME("\u2713", "passed", "the output is the same as in the plain local run"),
  DIFFERS("\u2717", "failed", "the output changed, or the job failed"),
  NOT_TESTED("?", "warned", "the input lacks the records to test the condition"),
  INCONCLUSIVE("~", "warned", "the run differed for a reason that says nothing about a cluster"),
  NOT_TRIED("!", "warned", "another problem kept the condition from running"),
  ALLOWED("a", "note", "the POM turns the condition off with <allow>"),
  NOT_APPLICABLE("\u2013", "note", "the condition does not apply to this job");

  final String symbol;
  final String style;
  final String meaning;

  ConditionMark(String symbol, String style, String meaning) {
    this.symbol = symbol;
    this.style = style;
    this.meaning = meaning;
  }

  static ConditionMark of(ConditionResult.State state) {
    return valueOf(state.name());
  }

  String words() {
    return ConditionTable.words(ConditionResult.State.valueOf(name()));
  }
}

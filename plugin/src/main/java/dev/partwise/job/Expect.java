package dev.partwise.job;

/** The rules of an {@code <expect>} element. */
public record Expect() {
  public static final Expect NONE = new Expect();

  /** Leaves out the rules that are tied to the sample. */
  public Expect forAnyInput() {
    return this;
  }
}

package dev.partwise.check.fault.explain;

import java.util.Optional;
import java.util.regex.Pattern;

/** {@code ArrayWritable} cannot know the class of its items by itself. */
final class BareArrayWritable implements Analyzer {
  private static final Pattern ERROR =
      Pattern.compile(
          "NoSuchMethodException: org\\.apache\\.hadoop\\.io\\.((TwoD)?ArrayWritable)\\.<init>");

  @Override
  public Optional<String> explain(String error) {
    return ERROR
        .matcher(error)
        .results()
        .findFirst()
        .map(
            match ->
                "Hadoop cannot read a bare %1$s, which does not store the class of its items. Use a subclass that passes it: class TextArray extends %1$s { public TextArray() { super(Text.class); } }"
                    .formatted(match.group(1)));
  }
}

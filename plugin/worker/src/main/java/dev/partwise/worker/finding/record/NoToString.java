package dev.partwise.worker.finding.record;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Before;
import dev.partwise.protocol.hook.Detects;
import dev.partwise.protocol.hook.Hooks;
import dev.partwise.protocol.hook.Layer;
import dev.partwise.protocol.hook.Redirect;
import dev.partwise.worker.driver.log.Stacks;
import dev.partwise.worker.hook.RunContext;
import dev.partwise.worker.output.DisplayText;
import dev.partwise.worker.output.StoredText;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Detects text output that contains the result of {@code Object.toString}, such as {@code
 * Pair@1b6d3586}.
 */
@Detects(id = NoToString.ID, rank = 290)
@Hooks(Layer.OBSERVER)
public final class NoToString {
  static final String ID = "no-to-string";

  private static final String NEW_WRITER = "mapreduce.lib.output.TextOutputFormat$LineRecordWriter";
  private static final String OLD_WRITER = "mapred.TextOutputFormat$LineRecordWriter";
  private static final int LONGEST = 200;

  private NoToString() {}

  @Redirect(
      in = {NEW_WRITER, OLD_WRITER},
      method = "toString")
  public static String textOf(Object field) {
    String text = field.toString();
    TaskSampler task = text != null && text.indexOf('@') > 0 ? TaskSampler.current() : null;
    if (task != null && task.samplesText()) {
      DisplayText state = new DisplayText(field);
      for (String name : addressedIn(text)) {
        report(state.classNamed(name), text, state.toString());
      }
    }
    return text;
  }

  /**
   * Checks whether a {@code Text} that is being written contains the result of {@code
   * Object.toString}, such as {@code Pair@1b6d3586}. This is reported only if the named class is
   * the job's map output key or value class. Other such names may be a legitimate part of the data.
   */
  @Before(in = {NEW_WRITER, OLD_WRITER})
  public static void writeObject(Object writer, Object field) {
    TaskSampler task = TaskSampler.current();
    if (task != null && field.getClass() == Text.class && task.samplesText()) {
      String text = DisplayText.show(field);
      for (String name : addressedIn(text)) {
        for (Class<?> type :
            List.of(task.conf().getMapOutputKeyClass(), task.conf().getMapOutputValueClass())) {
          report(type.getName().equals(name) ? type : null, text, "");
        }
      }
    }
  }

  /**
   * Returns the possible class names in a text: each word that is followed by {@code @} and a
   * hexadecimal digit.
   */
  private static List<String> addressedIn(String text) {
    List<String> names = new ArrayList<>();
    for (int at = text.indexOf('@');
        at > 0 && at + 1 < text.length();
        at = text.indexOf('@', at + 1)) {
      int start = at;
      while (start > 0
          && (Character.isJavaIdentifierPart(text.charAt(start - 1))
              || ".;".indexOf(text.charAt(start - 1)) >= 0)) {
        start--;
      }
      if (HexFormat.isHexDigit(text.charAt(at + 1))) {
        names.add(text.substring(start, at));
        // The name of an array's class starts with a bracket.
        names.add("[" + text.substring(start, at));
      }
    }
    return names;
  }

  private static void report(@Nullable Class<?> type, String text, String fields) {
    if (type == null || StoredText.hasToString(type)) {
      return;
    }
    List<Detail> details =
        new ArrayList<>(List.of(new Detail.Line("written", Stacks.cut(text, LONGEST))));
    if (!fields.isEmpty()) {
      details.add(new Detail.Line("fields ", fields));
    }
    RunContext.report(
        new ObservedFault(
            Finding.failure(
                ID,
                "The text output contains the address of a "
                    + type.getTypeName()
                    + ", which has no toString of its own.",
                details,
                type.isArray()
                    ? "Write the array's items, as Arrays.toString does."
                    : "Give the class a toString that returns the columns to write."),
            type.getTypeName()));
  }
}

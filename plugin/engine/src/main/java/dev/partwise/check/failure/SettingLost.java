package dev.partwise.check.failure;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.ArrayList;
import java.util.List;

/** A property was set, and never reached the task that asks for it. */
final class SettingLost extends ObservedFault<RecordObservation.SettingLost> {
  SettingLost() {
    super("setting-lost", RecordObservation.SettingLost.class);
  }

  @Override
  String subject(RecordObservation.SettingLost seen) {
    return seen.name();
  }

  @Override
  Finding finding(RecordObservation.SettingLost seen) {
    List<Detail> details = new ArrayList<>();
    details.add(
        new Detail.Section(
            seen.setAt() == null ? "set on the command line" : "set",
            FindingText.at(seen.setAt())));
    details.add(
        new Detail.Section(
            seen.askedAt() == null ? "asked for by Hadoop" : "asked for",
            FindingText.at(seen.askedAt())));
    String fix;
    if (seen.jobHasIt()) {
      fix =
          "The job has it, but a new Configuration() does not. Ask context.getConfiguration(), or the JobConf that configure gets.";
    } else if (seen.setAt() == null) {
      fix = "Make the job from the Configuration that took the options: getConf() in a Tool.";
    } else {
      fix =
          "A job copies its Configuration when it is made. Set the property before that, or on job.getConfiguration().";
    }
    return Finding.warning(
        id(),
        "A task asked for the property "
            + seen.name()
            + " and got nothing, although this run set it.",
        details,
        fix);
  }
}

package dev.partwise.check.failure;

import dev.partwise.check.compare.text.Raw;
import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.RecordObservation;
import java.util.List;

/** Text in another encoding was decoded as UTF-8. */
final class NotUtf8 extends ObservedFault<RecordObservation.NotUtf8> {
  NotUtf8() {
    super("not-utf8", RecordObservation.NotUtf8.class);
  }

  @Override
  String subject(RecordObservation.NotUtf8 seen) {
    return seen.type();
  }

  @Override
  Finding finding(RecordObservation.NotUtf8 seen) {
    return Finding.warning(
        id(),
        "A line is not UTF-8, and " + seen.type() + " has replaced some of its bytes with U+FFFD.",
        List.of(
            new Detail.Line(seen.place(), Raw.excerpt(seen.bytes())),
            new Detail.Line("gave", seen.written())),
        "Text.toString() always decodes UTF-8. Name the file's encoding instead, as in new String(line.getBytes(), 0, line.getLength(), \"GBK\").");
  }
}

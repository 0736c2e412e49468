package dev.partwise.worker.finding.probe;

import dev.partwise.protocol.Detail;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.ObservedFault;
import dev.partwise.protocol.hook.Detects;
import java.util.List;

/**
 * A field of a Writable that is not serialized, and so has its default value after deserialization.
 * This is reported only if later code reads the field.
 */
@Detects(id = FieldLost.ID, rank = 330)
record FieldLost(String type, String field, String written, String read) {
  static final String ID = "field-lost";

  ObservedFault readBy(String reader) {
    return new ObservedFault(
        Finding.warning(
            ID,
            "The field %s of %s is in neither write nor readFields, but %s reads it after the record is deserialized."
                .formatted(field, type, reader),
            List.of(new Detail.Line("written", written), new Detail.Line("read   ", read)),
            "Add the field to both methods, or mark it transient if it does not need to be serialized."),
        type + "." + field);
  }
}

package dev.partwise.template.phones;

import dev.partwise.template.input.Field;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import org.apache.hadoop.io.Text;

/** Reads {@code id, phone, any number of other fields, bytes up, bytes down, HTTP status}. */
final class TrafficParser {
  private static final int PHONE = 1;
  private static final int MIN_FIELDS = 5;
  private static final int MAX_PHONE_DIGITS = 20;
  private static final int YEAR_DIGITS = 4;

  private final Fields fields = new Fields();
  private final Text phone = new Text();
  private final Traffic traffic = new Traffic();
  private long status;

  void parse(Line line) throws UnreadableLineException {
    int count = fields.of(line).count();
    if (count < MIN_FIELDS) {
      throw new UnreadableLineException(
          String.format(
              "split at %s, it has %s of the %s fields needed",
              fields.separatorName(), count, MIN_FIELDS));
    }
    readPhone(fields.get(PHONE));
    long up = fields.get(count - 3).wholeNumber("bytes up", 0, Long.MAX_VALUE);
    long down = fields.get(count - 2).wholeNumber("bytes down", 0, Long.MAX_VALUE - up);
    // When a field is missing, the others shift, and this check is what notices.
    status = fields.get(count - 1).wholeNumber("HTTP status", 100, 599);
    traffic.set(up, down);
  }

  private void readPhone(Field field) throws UnreadableLineException {
    int start = 0;
    if (field.at(0) == '+' && field.at(1) == '8' && field.at(2) == '6') {
      start = field.at(3) == ' ' || field.at(3) == '-' ? 4 : 3;
    }
    int firstDigit = start == 0 && field.at(0) == '+' ? 1 : start;
    int digits = field.digitsFrom(firstDigit);
    if (digits == 0 || digits > MAX_PHONE_DIGITS || firstDigit + digits != field.length()) {
      throw field.unreadable("phone", "is not a number of 1 to " + MAX_PHONE_DIGITS + " digits");
    }
    field.copyTo(phone, start);
  }

  /** A header has no id, phone or byte counts. A title may have a year in the phone's place. */
  boolean isHeader(Line line) {
    int count = fields.of(line).count();
    boolean hasPhone =
        fields.get(PHONE).isWholeNumber() && fields.get(PHONE).length() > YEAR_DIGITS;
    boolean endsInNumbers =
        count >= MIN_FIELDS
            && fields.get(count - 3).isWholeNumber()
            && fields.get(count - 2).isWholeNumber();
    return !fields.startsWithNumber() && !hasPhone && !endsInNumbers;
  }

  Text phone() {
    return phone;
  }

  Traffic traffic() {
    return traffic;
  }

  boolean requestFailed() {
    return status >= 400;
  }
}

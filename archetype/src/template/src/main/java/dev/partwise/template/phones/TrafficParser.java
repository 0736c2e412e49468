package dev.partwise.template.phones;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.Parser;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * Reads the columns that a header names, or else {@code id, phone, ..., bytes up, bytes down, HTTP
 * status}.
 */
final class TrafficParser implements Parser<Request> {
  private static final String PHONE_NAMES =
      "phone|(mobile|cell|tele)?phone(no|nr|num|number)?|mobile(no|number)?|msisdn|tel|手机号码?";
  private static final String UP_NAMES =
      "bytes up|(bytes)?(up|upload(ed)?|uplink|upstream|sent|tx)(bytes|flow|traffic)?|上行流量";
  private static final String DOWN_NAMES =
      "bytes down|(bytes)?(down|download(ed)?|downlink|downstream|received|rx)(bytes|flow|traffic)?|下行流量";
  private static final String STATUS_NAMES =
      "status|(http|response)?(status(code)?|code)|http|.*状态码?";
  private static final String HOST_NAMES = "(web)?(site|host(name)?|domain)|url|域名";
  private static final Pattern HOST_OR_NONE = Pattern.compile("|.*\\.\\p{L}.*");
  private static final int FEWEST_FIELDS = 5;
  private static final Pattern PHONE = Pattern.compile("(?:\\+86[ -]?)?+(\\+?\\d{1,20})(\\.0)?");

  private static final Pattern STATUS_IN_USE =
      Pattern.compile(
          "10[0-3]|20[0-8]|226|30[0-8]|4[01]\\d|42[0-9]|43[01]|44[049]|45[01]|46[0-4]|49[4-9]|50\\d|51[01]|52\\d|530|561|59[89]");

  private final Column phone;
  private final Column up;
  private final Column down;
  private final Column status;
  private int[] named;
  private int width;
  private int cells;
  private int hostColumn;

  TrafficParser(Configuration conf) {
    phone = new Column(conf, "phone.column", PHONE_NAMES, Column.NUMBERS);
    up = new Column(conf, "up.column", UP_NAMES, Column.NUMBERS);
    down = new Column(conf, "down.column", DOWN_NAMES, Column.NUMBERS);
    status = new Column(conf, "status.column", STATUS_NAMES, Column.NUMBERS);
  }

  @Override
  public List<Column> columns() {
    return Arrays.asList(phone, up, down, status);
  }

  @Override
  public void use(Header header) throws IOException {
    named = header.find(phone, up, down);
    if (named != null) {
      named =
          header.distinct(
              new int[] {named[0], named[1], named[2], header.optional(status)},
              phone,
              up,
              down,
              status);
      hostColumn = header.first(HOST_NAMES);
      cells = header.cells();
    } else if (up.isChosen() != down.isChosen()
        || (!up.isChosen() && (status.isChosen() || header.names(status)))) {
      throw header.lacks(phone, up, down);
    } else if (up.isChosen()) {
      header.distinct(
          new int[] {phone.placeOr(1), up.placeOr(0), down.placeOr(0), status.placeOr(-1)},
          phone,
          up,
          down,
          status);
    }
    width = header.width();
  }

  @Override
  public Request parse(Line line) throws UnreadableLineException {
    Fields fields = line.fields();
    int[] at = named == null ? placesWithoutHeader(fields) : placesUnderHeader(fields);
    String number = phone(line, fields.get(at[0]));
    long sent = Counts.read(line, "bytes up", fields.get(at[1]), Long.MAX_VALUE);
    long received = Counts.read(line, "bytes down", fields.get(at[2]), Long.MAX_VALUE - sent);
    Traffic traffic = new Traffic();
    traffic.set(sent, received);
    // The status only feeds a counter, so a file with a header may go without.
    return new Request(
        number, traffic, !fields.get(at[3]).isEmpty() && status(line, fields.get(at[3])) >= 400);
  }

  private int[] placesWithoutHeader(Fields fields) throws UnreadableLineException {
    int count = fields.count();
    if (up.isChosen()) {
      // With a field more or less, another number would stand in a chosen place.
      if (count != width) {
        throw wrongCount(fields, width + " like the first record");
      }
      return new int[] {phone.placeOr(1), up.placeOr(0), down.placeOr(0), status.placeOr(-1)};
    }
    if (count < FEWEST_FIELDS) {
      throw wrongCount(fields, FEWEST_FIELDS + " or more");
    }
    return new int[] {phone.placeOr(1), count - 3, count - 2, count - 1};
  }

  private int[] placesUnderHeader(Fields fields) throws UnreadableLineException {
    int extra = fields.count() - width;
    // Such logs leave out a host that is not known, and the numbers move up.
    boolean lacksHost = extra == -1 && Counts.PLAIN.matcher(fields.get(hostColumn)).matches();
    // An empty last cell is still a cell, so a row as long as its header never shifts.
    boolean shifts = endsInStatus() && extra == fields.cells() - cells && (extra > 0 || lacksHost);
    if (shifts && named[0] < Math.min(named[1], named[2]) + extra) {
      return new int[] {named[0], named[1] + extra, named[2] + extra, named[3] + extra};
    }
    if (extra > 0) {
      throw wrongCount(fields, width + " like the header");
    }
    if (extra < 0 && mayHaveMovedUp(fields)) {
      throw wrongCount(
          fields, width + ", and which one is missing is not clear. Leave that cell empty");
    }
    return named;
  }

  /** Whether a row without its last field could as well be one that lacks an earlier field. */
  private boolean mayHaveMovedUp(Fields fields) {
    boolean lacksCell = fields.cells() < width;
    String host = fields.get(hostColumn);
    boolean hasNoHost =
        lacksCell ? !HOST_OR_NONE.matcher(host).matches() : Counts.PLAIN.matcher(host).matches();
    Matcher last = Counts.PLAIN.matcher(fields.get(fields.count() - 1));
    boolean lastFits =
        endsInStatus()
            ? last.matches() && STATUS_IN_USE.matcher(last.group(1)).matches()
            : lacksCell;
    return lastFits && (hasNoHost || fields.isSpaced());
  }

  private boolean endsInStatus() {
    return named[3] == width - 1;
  }

  private static UnreadableLineException wrongCount(Fields fields, String right) {
    String separator = fields.separator() == '\t' ? "tabs" : "'" + fields.separator() + "'";
    return new UnreadableLineException(
        "split at " + separator + ", it has " + fields.count() + " fields, and not " + right);
  }

  /** When a field is missing, the others shift, and this check is what notices. */
  private static long status(Line line, String field) throws UnreadableLineException {
    long code = Counts.read(line, "HTTP status", field, Long.MAX_VALUE);
    if (!STATUS_IN_USE.matcher(Long.toString(code)).matches()) {
      throw line.unreadable("HTTP status", field, "is none in use, so a field may be missing");
    }
    return code;
  }

  private static String phone(Line line, String field) throws UnreadableLineException {
    Matcher number = PHONE.matcher(field);
    if (number.matches()) {
      return number.group(1);
    }
    throw line.unreadable(
        "phone",
        field,
        field.matches("(?i)\\d([.,]\\d+)?E\\+?\\d+")
            ? "has lost digits, as a spreadsheet took it for a number. Export that column as text"
            : "is not a number of 1 to 20 digits");
  }

  /** A header has no id, phone or byte counts. A title may have a year in the phone's place. */
  @Override
  public boolean isHeader(Line line) {
    Fields fields = line.fields();
    int count = fields.count();
    boolean endsInNumbers =
        count >= FEWEST_FIELDS
            && (fields.get(count - 3) + " " + fields.get(count - 2)).matches("\\d+ \\d+");
    return !line.startsWithNumber()
        && !endsInNumbers
        && IntStream.range(0, count)
            .noneMatch(i -> fields.get(i).matches(i == 1 ? "\\+?\\d{5,}" : "\\+?\\d{11,}"));
  }
}

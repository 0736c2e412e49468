package dev.partwise.template.phones;

import dev.partwise.template.input.Fields;
import dev.partwise.template.input.FileLayout;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads the columns that a header names, or else {@code id, phone, ..., bytes up, bytes down, HTTP
 * status}.
 */
final class TrafficParser implements FileLayout {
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

  /** A spreadsheet adds ".0" to a count, but "2.000" may be two thousand. */
  private static final Pattern COUNT = Pattern.compile("\\+?(\\d{1,19})([.,]00?)?");

  private static final Pattern STATUS_IN_USE =
      Pattern.compile(
          "10[0-3]|20[0-8]|226|30[0-8]|4[01]\\d|42[0-9]|43[01]|44[049]|45[01]|46[0-4]|49[4-9]|50\\d|51[01]|52\\d|530|561|59[89]");

  private final Traffic traffic = new Traffic();
  private int[] named;
  private int width;
  private int cells;
  private int hostColumn;
  private String phone;
  private long status;

  @Override
  public void use(Header header) throws IOException {
    named = header.find(PHONE_NAMES, UP_NAMES, DOWN_NAMES);
    if (named != null) {
      named = new int[] {named[0], named[1], named[2], header.optional(STATUS_NAMES)};
      hostColumn = header.first(HOST_NAMES);
      width = header.width();
      cells = header.cells();
    } else if (header.find(STATUS_NAMES) != null) {
      throw header.problem("has no column for phone or bytes up or bytes down");
    }
  }

  void parse(Line line) throws UnreadableLineException {
    Fields fields = line.fields();
    int[] at = named == null ? placesFromTheEnd(fields) : placesUnderHeader(fields);
    phone = phone(line, fields.get(at[0]));
    long up = number(line, "bytes up", fields.get(at[1]), Long.MAX_VALUE);
    long down = number(line, "bytes down", fields.get(at[2]), Long.MAX_VALUE - up);
    // The status only feeds a counter, so a file with a header may go without.
    status = fields.get(at[3]).isEmpty() ? 0 : status(line, fields.get(at[3]));
    traffic.set(up, down);
  }

  private static int[] placesFromTheEnd(Fields fields) throws UnreadableLineException {
    int count = fields.count();
    if (count < FEWEST_FIELDS) {
      throw wrongCount(fields, FEWEST_FIELDS + " or more");
    }
    return new int[] {1, count - 3, count - 2, count - 1};
  }

  private int[] placesUnderHeader(Fields fields) throws UnreadableLineException {
    int extra = fields.count() - width;
    // Such logs leave out a host that is not known, and the numbers move up.
    boolean lacksHost = extra == -1 && COUNT.matcher(fields.get(hostColumn)).matches();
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
        lacksCell ? !HOST_OR_NONE.matcher(host).matches() : COUNT.matcher(host).matches();
    Matcher last = COUNT.matcher(fields.get(fields.count() - 1));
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
    long status = number(line, "HTTP status", field, Long.MAX_VALUE);
    if (!STATUS_IN_USE.matcher(Long.toString(status)).matches()) {
      throw line.unreadable("HTTP status", field, "is none in use, so a field may be missing");
    }
    return status;
  }

  private static String phone(Line line, String field) throws UnreadableLineException {
    Matcher phone = PHONE.matcher(field);
    if (phone.matches()) {
      return phone.group(1);
    }
    throw line.unreadable(
        "phone",
        field,
        field.matches("(?i)\\d([.,]\\d+)?E\\+?\\d+")
            ? "has lost digits, as a spreadsheet took it for a number. Export that column as text"
            : "is not a number of 1 to 20 digits");
  }

  private static long number(Line line, String name, String field, long most)
      throws UnreadableLineException {
    Matcher number = COUNT.matcher(field);
    long value = number.matches() ? Long.parseUnsignedLong(number.group(1)) : scientific(field);
    if (value < 0 || value > most) {
      throw line.unreadable(name, field, "is not a whole number between 0 and " + most);
    }
    return value;
  }

  /** 9.04E+02 is 904, but 1.23E+03 has lost a digit. Returns -1 unless all digits are there. */
  private static long scientific(String field) {
    BigDecimal value = field.matches("\\d\\.\\d{1,17}E\\+\\d\\d") ? new BigDecimal(field) : null;
    boolean isWhole =
        value != null && value.scale() >= 0 && value.remainder(BigDecimal.ONE).signum() == 0;
    return isWhole ? value.longValue() : -1;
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

  String phone() {
    return phone;
  }

  Traffic traffic() {
    return traffic;
  }

  boolean requestFailed() {
    return status >= 400;
  }
}

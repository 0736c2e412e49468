package dev.partwise.template.patents;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.Parser;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Finds the country in a row of the NBER patent file. */
final class PatentParser implements Parser<Patent> {
  static final String UNKNOWN = "unknown";
  private static final String COLUMN = "patents.column";
  private static final String NAMES =
      "country|(inventor)?(country|ctry|cntry|nation)(code|iso)?|cc";
  private static final Pattern CODE = Pattern.compile("[A-Za-z]{2}");

  private final Column country;
  private final int usualColumn;
  private int column;

  PatentParser(Configuration conf) {
    country = new Column(conf, COLUMN, NAMES, CODE.pattern());
    usualColumn = country.placeOr(4);
    column = usualColumn;
  }

  @Override
  public List<Column> columns() {
    return Collections.singletonList(country);
  }

  @Override
  public void use(Header header) throws IOException {
    int[] named = header.find(country);
    column = named == null ? usualColumn : named[0];
    if (named == null && !country.isChosen() && header.mentions("postate")) {
      throw header.lacks(country);
    }
  }

  /**
   * Its country is two capital letters or {@link #UNKNOWN}: nothing else may become a folder's
   * name.
   */
  @Override
  public Patent parse(Line line) throws UnreadableLineException {
    Fields fields = line.fields();
    if (fields.hasOpenQuote()) {
      throw new UnreadableLineException("a quote is not closed");
    }
    if (!fields.has(column)) {
      throw new UnreadableLineException(
          "the row has no field " + (column + 1) + " (" + COLUMN + ") for a country");
    }
    // When an empty field vanishes, the state moves up, and Indiana would be filed as India.
    for (int i = 0; i < column && fields.isSpaced(); i++) {
      if (isCode(fields.get(i))) {
        throw line.unreadable(
            "country", fields.get(i), "comes too early, as spaces cannot show an empty field");
      }
    }
    String code = fields.get(column);
    if (!code.isEmpty() && !isCode(code)) {
      throw line.unreadable("country", code, "is not a code of two letters");
    }
    return new Patent(code.isEmpty() ? UNKNOWN : code.toUpperCase(Locale.ROOT));
  }

  /**
   * Only a line without a patent's number, year or country can be a title, a header or a row of
   * units.
   */
  @Override
  public boolean isHeader(Line line) {
    Fields fields = line.fields();
    if (line.startsWithNumber()) {
      return false;
    }
    List<String> cells =
        IntStream.range(0, fields.count()).mapToObj(fields::get).collect(Collectors.toList());
    if (fields.isSpaced()
        || cells.size() < 2
        || cells.stream().anyMatch("country"::equalsIgnoreCase)
        || (country.isChosen() && country.isNamedIn(fields))) {
      return true;
    }
    boolean hasValues =
        cells.size() > 2
            && (cells.get(1).matches("\\d+")
                || cells.stream().skip(1).anyMatch(cell -> cell.matches("[A-Z]{2}")));
    String code = fields.get(usualColumn);
    return !hasValues && !isCode(code) && code.matches("|\\p{L}[^:].*");
  }

  private static boolean isCode(String field) {
    return CODE.matcher(field).matches();
  }
}

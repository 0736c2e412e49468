package dev.partwise.template.temperatures;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.Fields;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.Parser;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Reads a year and a temperature: the columns that a header names, or else the only two. */
final class TemperatureParser implements Parser<Reading> {
  private static final String YEAR_NAMES = "year|years|yr|yyyy|jahr|ann[eé]e|a[nñ]o|年份?";
  private static final String TEMPERATURE_NAMES =
      "temperature|(max(imum)?|mean|avg|air)?temp(eratur[ea]?)?(max)?(deg)?(c|f|celsius|fahrenheit)?|t|tmax|max(imum)?|high|value|reading|degrees|celsius|[气温]{1,2}度?";
  private static final Pattern YEAR = Pattern.compile("[-+]?\\d{1,9}(\\.0)?");

  /** A decimal comma is fine where it is no separator, but "2,481" may be thousands. */
  private static final Pattern DEGREES =
      Pattern.compile("[-+−]?(\\d{1,10}(\\.\\d+|,(\\d{1,2}|\\d{4,}))?|\\.\\d+)(E[-+]\\d\\d)?");

  private final Column year;
  private final Column temperature;
  private int[] at = {0, 1};
  private int width = 2;

  TemperatureParser(Configuration conf) {
    year = new Column(conf, "year.column", YEAR_NAMES, Column.NUMBERS);
    temperature = new Column(conf, "temperature.column", TEMPERATURE_NAMES, Column.NUMBERS);
  }

  @Override
  public List<Column> columns() {
    return Arrays.asList(year, temperature);
  }

  @Override
  public void use(Header header) throws IOException {
    int[] named = header.find(year, temperature);
    at =
        named == null
            ? header.distinct(
                new int[] {year.placeOr(0), temperature.placeOr(1)}, year, temperature)
            : named;
    width = named != null || year.isChosen() || temperature.isChosen() ? header.width() : 2;
  }

  @Override
  public Reading parse(Line line) throws UnreadableLineException {
    Fields fields = line.fields();
    if (!YEAR.matcher(fields.get(at[0])).matches()) {
      throw line.unreadable("year", fields.get(at[0]), "is not a whole number");
    }
    // So 1950,22,5 is an error, and never 22.
    if (fields.count() > width || (fields.isSpaced() && width > 2 && fields.count() < width)) {
      throw new UnreadableLineException("it has " + fields.count() + " fields, and not " + width);
    }
    if (!DEGREES.matcher(fields.get(at[1])).matches()) {
      throw line.unreadable("temperature", fields.get(at[1]), "is not a number");
    }
    return new Reading(
        (int) Double.parseDouble(fields.get(at[0])),
        Double.parseDouble(fields.get(at[1]).replace(',', '.').replace('−', '-')));
  }

  /** A line with a number in the place of the year or of the temperature is a record. */
  @Override
  public boolean isHeader(Line line) {
    Fields fields = line.fields();

    long numbers =
        IntStream.range(0, fields.count())
            .filter(i -> DEGREES.matcher(fields.get(i)).matches())
            .count();
    // A title such as "Readings from 1950 to 1960" has numbers too, among more words.
    boolean mostlyNumbers = numbers > 0 && 2 * numbers >= fields.count();
    return !line.startsWithNumber() && !mostlyNumbers && (fields.isSpaced() || numbers < 2);
  }
}

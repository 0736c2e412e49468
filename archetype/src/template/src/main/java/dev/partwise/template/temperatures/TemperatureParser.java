package dev.partwise.template.temperatures;

import dev.partwise.template.input.Fields;
import dev.partwise.template.input.FileLayout;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a year and a temperature: the columns that a header names, or else the only two. */
final class TemperatureParser implements FileLayout {
  private static final String YEAR_NAMES = "year|years|yr|yyyy|jahr|ann[eé]e|a[nñ]o|年份?";
  private static final String TEMPERATURE_NAMES =
      "temperature|(max(imum)?|mean|avg|air)?temp(eratur[ea]?)?(max)?(deg)?(c|f|celsius|fahrenheit)?|t|tmax|max(imum)?|high|value|reading|degrees|celsius|[气温]{1,2}度?";
  private static final Pattern YEAR = Pattern.compile("[-+]?\\d{1,9}(\\.0)?");

  /** A decimal comma is fine where it is no separator, but "2,481" may be thousands. */
  private static final Pattern DEGREES =
      Pattern.compile("[-+−]?(\\d{1,10}(\\.\\d+|,(\\d{1,2}|\\d{4,}))?|\\.\\d+)(E[-+]\\d\\d)?");

  private int[] at = {0, 1};
  private int width = 2;
  private int year;
  private double temperature;

  @Override
  public void use(Header header) throws IOException {
    int[] named = header.find(YEAR_NAMES, TEMPERATURE_NAMES);
    at = named == null ? new int[] {0, 1} : named;
    width = named == null ? 2 : header.width();
  }

  void parse(Line line) throws UnreadableLineException {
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
    year = (int) Double.parseDouble(fields.get(at[0]));
    temperature = Double.parseDouble(fields.get(at[1]).replace(',', '.').replace('−', '-'));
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

  int year() {
    return year;
  }

  double temperature() {
    return temperature;
  }
}

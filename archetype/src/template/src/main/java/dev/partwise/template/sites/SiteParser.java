package dev.partwise.template.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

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

/** Reads a line that holds one host or URL, alone or in a column. */
final class SiteParser implements Parser<Site> {
  private static final String NAMES =
      "site|(web|site|page|root)?(url|uri|site|host|domain|link|address|addresse)(name)?s?|page|网址|网站|域名";
  private static final Pattern PART_OF_HOST =
      Pattern.compile("://|\\.\\p{L}{2}|\\p{L}{2}\\.\\d|\\d\\.\\d+\\.\\d+\\.\\d");
  private static final String PADDING = " \t,;\"";

  private final Column column;
  private int place = -1;
  private int width;

  SiteParser(Configuration conf) {
    column = new Column(conf, "site.column", NAMES, ".+\\..+");
  }

  @Override
  public List<Column> columns() {
    return Collections.singletonList(column);
  }

  @Override
  public void use(Header header) throws IOException {
    int[] named = header.find(column);
    place = named == null ? column.placeOr(-1) : named[0];
    width = header.width();
  }

  /** Returns the site, with its host in lower case. */
  @Override
  public Site parse(Line line) throws UnreadableLineException {
    // A URL may hold commas, so a line is only split if it has to be.
    String cell = place < 0 ? Line.strip(line.text(), PADDING) : cellIn(line.fields());
    Address address = Address.parse(cell);
    if (address == null && place < 0) {
      address = besideNumbers(line.fields());
    }
    if (address == null) {
      throw line.unreadable("site", cell, "is not one address with a valid host");
    }
    if (!line.charset().equals(UTF_8) && !line.charset().newEncoder().canEncode(address.text())) {
      throw line.unreadable("site", cell, "has no lower case in " + line.charset());
    }
    Site site = new Site();
    site.set((address.domain() + " " + address.text()).getBytes(line.charset()));
    return site;
  }

  private String cellIn(Fields fields) throws UnreadableLineException {
    if (fields.count() > width) {
      throw new UnreadableLineException(
          "it has " + fields.count() + " fields, and not " + width + " like the header");
    }
    return fields.get(place);
  }

  /** A ranking without a header has its ranks or its counts beside each site. */
  private static Address besideNumbers(Fields fields) {
    List<String> others =
        IntStream.range(0, fields.count())
            .mapToObj(fields::get)
            .filter(field -> !field.matches("\\d*"))
            .collect(Collectors.toList());
    return others.size() == 1 && others.get(0).contains(".") ? Address.parse(others.get(0)) : null;
  }

  /** A header names the column. A title is no site, and has nothing in it that looks like one. */
  @Override
  public boolean isHeader(Line line) {
    String text = Line.strip(line.text(), PADDING);
    boolean isName =
        text.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "").matches(NAMES + "|[^\\p{ASCII}。]+");
    return isName
        || (column.isChosen() && column.isNamedIn(line.fields()))
        || (!PART_OF_HOST.matcher(text).find() && Address.parse(text) == null);
  }
}

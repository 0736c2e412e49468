package dev.partwise.template.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.partwise.template.input.Fields;
import dev.partwise.template.input.FileLayout;
import dev.partwise.template.input.Header;
import dev.partwise.template.input.Line;
import dev.partwise.template.input.UnreadableLineException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a line that holds one host or URL, alone or in a column. */
final class SiteParser implements FileLayout {
  private static final String NAMES =
      "site|(web|site|page|root)?(url|uri|site|host|domain|link|address|addresse)(name)?s?|page|网址|网站|域名";
  private static final Pattern PART_OF_HOST =
      Pattern.compile("://|\\.\\p{L}{2}|\\p{L}{2}\\.\\d|\\d\\.\\d+\\.\\d+\\.\\d");
  private static final String PADDING = " \t,;\"";

  private int[] named;
  private int width;

  @Override
  public void use(Header header) throws IOException {
    named = header.find(NAMES);
    width = named == null ? 0 : header.width();
  }

  /** Returns the site, with its host in lower case. */
  Site parse(Line line) throws UnreadableLineException {
    // A URL may hold commas, so a line is only split if it has to be.
    String cell = named == null ? Line.strip(line.text(), PADDING) : column(line.fields());
    Address address = Address.parse(cell);
    if (address == null && named == null) {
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

  private String column(Fields fields) throws UnreadableLineException {
    if (fields.count() > width) {
      throw new UnreadableLineException(
          "it has " + fields.count() + " fields, and not " + width + " like the header");
    }
    return fields.get(named[0]);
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
    return isName || (!PART_OF_HOST.matcher(text).find() && Address.parse(text) == null);
  }
}

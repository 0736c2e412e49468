package dev.partwise.config;

import dev.partwise.model.Expect;
import dev.partwise.pom.RawConfiguration;
import java.io.IOException;
import java.io.StringReader;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Lets tests of any package write rules as users do. */
public final class ExpectXml {
  private ExpectXml() {}

  /** Reads what stands between the tags of an {@code <expect>} element. */
  public static Expect read(String rules) {
    return read(rules, Expect.NONE);
  }

  static Expect read(String rules, Expect inherited) {
    String xml = "<phones><expect>" + rules + "</expect></phones>";
    try {
      Element job = RawConfiguration.element(Xpp3DomBuilder.build(new StringReader(xml)));
      return ExpectReader.read(job.required("expect"), inherited);
    } catch (IOException | XmlPullParserException e) {
      throw new IllegalArgumentException(xml, e);
    }
  }
}

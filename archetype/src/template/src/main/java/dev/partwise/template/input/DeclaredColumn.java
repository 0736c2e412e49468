package dev.partwise.template.input;

import dev.partwise.template.driver.Options;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;

/** A column that a job needs. It is stored in the job's configuration, where the tasks find it. */
public final class DeclaredColumn {
  private static final String ALL = "table.columns";

  final String name;
  final Column kind;
  final int position;
  final String option;
  final boolean optional;
  final boolean mayBeEmpty;

  /** The header name or column number that the user set in {@code <name>.column}, or null. */
  final String choice;

  private final Configuration conf;

  private DeclaredColumn(Configuration conf, String name) {
    this.conf = conf;
    this.name = name;
    kind = conf.getEnum(key("kind"), Column.TEXT);
    position = conf.getInt(key("position"), 0);
    option = conf.get(key("option"), name + ".column");
    optional = conf.getBoolean(key("optional"), false);
    mayBeEmpty = optional || conf.getBoolean(key("empty"), false);
    choice = conf.getTrimmed(option);
    if (choice != null && choice.matches("0*|-\\d+|\\d{10,}")) {
      throw Options.invalid(option, choice, "a column's name, or its number: 1 or more");
    }
  }

  static DeclaredColumn add(Configuration conf, String name, int position, Column kind) {
    conf.set(ALL, conf.get(ALL, "") + name + ",");
    return new DeclaredColumn(conf, name)
        .set("position", position)
        .set("kind", kind)
        .set("optional", false)
        .set("empty", false)
        .orNamed(name)
        .pickedBy(name + ".column");
  }

  static List<DeclaredColumn> allIn(Configuration conf) {
    return conf.getStringCollection(ALL).stream()
        .map(name -> new DeclaredColumn(conf, name))
        .collect(Collectors.toList());
  }

  /** Sets other names that a header may use for this column. */
  public DeclaredColumn orNamed(String... names) {
    return set("names", String.join(",", names));
  }

  /** Lets a row leave this column empty. */
  public DeclaredColumn mayBeEmpty() {
    return set("empty", true);
  }

  /** Lets a header lack this column, and a row leave it empty. */
  public DeclaredColumn optional() {
    return set("optional", true);
  }

  /** Sets the property with which users choose this column, instead of {@code <name>.column}. */
  public DeclaredColumn pickedBy(String property) {
    return set("option", property);
  }

  boolean isPickedByNumber() {
    return choice != null && Numbers.isDigits(choice);
  }

  /** Returns the names to look for in a header. */
  String[] names() {
    return choice != null
        ? new String[] {choice}
        : (name + "," + conf.get(key("names"), "")).split(",");
  }

  private DeclaredColumn set(String setting, Object value) {
    conf.set(key(setting), value.toString());
    return this;
  }

  private String key(String setting) {
    return "table.column." + name + "." + setting;
  }
}

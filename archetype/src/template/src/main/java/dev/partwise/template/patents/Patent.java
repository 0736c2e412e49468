package dev.partwise.template.patents;

/** What the job needs of a row. */
final class Patent {
  private final String country;

  Patent(String country) {
    this.country = country;
  }

  String country() {
    return country;
  }
}

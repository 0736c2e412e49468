package dev.partwise.template.temperatures;

/** One temperature of one year. */
final class Reading {
  private final int year;
  private final double temperature;

  Reading(int year, double temperature) {
    this.year = year;
    this.temperature = temperature;
  }

  int year() {
    return year;
  }

  double temperature() {
    return temperature;
  }
}

package dev.partwise.template.phones;

/** One line of the log. */
final class Request {
  private final String phone;
  private final Traffic traffic;
  private final boolean failed;

  Request(String phone, Traffic traffic, boolean failed) {
    this.phone = phone;
    this.traffic = traffic;
    this.failed = failed;
  }

  String phone() {
    return phone;
  }

  Traffic traffic() {
    return traffic;
  }

  boolean failed() {
    return failed;
  }
}

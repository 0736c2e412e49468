package com.acme.packed;

/** A service of which two modules have a provider. */
public interface Greeting {
  String word();

  /** This module's provider. */
  class Hello implements Greeting {
    @Override
    public String word() {
      return "hello";
    }
  }
}

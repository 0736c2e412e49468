package com.acme.packed;

import org.apache.hadoop.io.Text;

/** A record whose class is relocated. */
public class Word extends Text {}

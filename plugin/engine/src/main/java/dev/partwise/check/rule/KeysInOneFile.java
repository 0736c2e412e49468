package dev.partwise.check.rule;

import dev.partwise.check.compare.sort.Cursor;
import dev.partwise.check.compare.sort.Entry;
import dev.partwise.check.compare.sort.Sorter;
import dev.partwise.protocol.Finding;
import dev.partwise.protocol.wording.Raw;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a {@code <keysInOneFile>} rule: no key may appear in two files. */
final class KeysInOneFile implements LineRule {
  private final Sorter keys;
  private final List<String> files = new ArrayList<>();

  KeysInOneFile(Sorter keys) {
    this.keys = keys;
  }

  @Override
  public boolean spansFiles() {
    return true;
  }

  @Override
  public Reading start(String file, Breaches breaches) {
    int origin = files.size();
    files.add(file);
    return new Reading() {
      private @Nullable String previous;

      @Override
      public void accept(OutputLine line) throws IOException {
        String key = line.key();
        if (!key.equals(previous)) {
          keys.add(new Entry(key, key, origin, line.number()));
          previous = key;
        }
      }
    };
  }

  @Override
  public void report(Breaches breaches, List<Finding> findings) throws IOException {
    Cursor sorted = keys.sorted();
    Entry first = null;
    boolean reported = false;
    for (Entry entry; (entry = sorted.next()) != null; ) {
      if (first == null || !first.key().equals(entry.key())) {
        first = entry;
        reported = false;
      } else if (!reported && first.origin() != entry.origin()) {
        String key = Raw.excerpt(entry.key());
        breaches.add("\"" + key + "\" is in " + place(first) + " and " + place(entry));
        reported = true;
      }
    }
    if (breaches.any()) {
      findings.add(
          breaches.failure(
              "keys-in-one-file",
              "No key may be in two files, but this rule is broken by "
                  + breaches.count("key")
                  + ".",
              "Compute the partition, or the file name, from the key alone."));
    }
  }

  private String place(Entry entry) {
    return files.get(entry.origin()) + ":" + entry.number();
  }
}

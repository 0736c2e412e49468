package dev.partwise.shrink;

import dev.partwise.check.Verdict;
import dev.partwise.check.expected.OutputDiffers;
import dev.partwise.model.ConfigurationException;
import dev.partwise.model.Leads;
import dev.partwise.rehearse.Rehearser;
import java.io.IOException;
import java.util.List;

/** The job differs from its plain run under the conditions of a cluster. */
record RehearsalDiffers(Rehearser rehearser, Rehearser.Witness whole) implements Trait {
  static Trait of(Rehearser rehearser, Verdict plain) throws IOException {
    return new RehearsalDiffers(
        rehearser,
        rehearser
            .witness(plain)
            .orElseThrow(
                () ->
                    new ConfigurationException(
                        "The rehearsal does not differ under these conditions on this input, so there is nothing to keep.")));
  }

  @Override
  public String describe() {
    return "on which the rehearsal differs";
  }

  @Override
  public String goal() {
    return "rehearse";
  }

  @Override
  public Leads leads() {
    return new Leads(List.of(), OutputDiffers.keysIn(whole.details()).stream().limit(1).toList());
  }

  @Override
  public boolean isShownBy(Verdict part) throws IOException {
    return rehearser.differsLike(whole, part);
  }
}

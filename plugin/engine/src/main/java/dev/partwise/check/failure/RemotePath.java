package dev.partwise.check.failure;

import dev.partwise.protocol.Finding;
import dev.partwise.protocol.Observation;
import dev.partwise.protocol.Outcome;
import dev.partwise.protocol.Thrown;
import java.util.List;
import java.util.regex.Pattern;

/** The driver went for another file system in a way that no stand-in can serve. */
final class RemotePath implements Fault {
  private static final Pattern DRIVE = Pattern.compile("/?[A-Za-z]:[/\\\\]");

  @Override
  public String id() {
    return "remote-path";
  }

  @Override
  public List<Finding> find(ExaminedRun run) {
    return run.outcome().observations(Observation.RemotePath.class).stream()
        .limit(1)
        .map(this::finding)
        .toList();
  }

  private Finding finding(Observation.RemotePath remote) {
    String fix = "Take paths from the arguments, as in new Path(args[0]) and new Path(args[1])";
    if (DRIVE.matcher(remote.path()).lookingAt()) {
      return Finding.failure(
          id(),
          "The driver named " + remote.path() + ", a Windows drive that this system does not have.",
          FindingText.at(remote.userFrame()),
          fix + ".");
    }
    return Finding.failure(
        id(),
        "The driver named "
            + remote.path()
            + ", which is not on the local file system. It was refused, and nothing was contacted.",
        FindingText.at(remote.userFrame()),
        fix + ", get the file system with path.getFileSystem(conf), and leave fs.defaultFS unset.");
  }

  @Override
  public boolean caused(Thrown thrown, Outcome outcome) {
    return outcome.observations(Observation.RemotePath.class).stream()
        .anyMatch(remote -> FindingText.text(thrown).contains(remote.path()));
  }

  /** On a cluster this is no fault, rather than one that goes unseen. */
  @Override
  public boolean localOnly() {
    return false;
  }
}

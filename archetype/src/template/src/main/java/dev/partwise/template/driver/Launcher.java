package dev.partwise.template.driver;

import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** {@link ToolRunner}, with a message instead of a stack trace for mistakes in the command. */
public final class Launcher {
  private Launcher() {}

  /** Returns the exit code: 0 for success, 1 for failure, 2 for wrong usage. */
  public static int run(Tool tool, String[] args) throws Exception {
    try {
      return ToolRunner.run(tool, args);
    } catch (BadOptionException e) {
      System.err.println(e.getMessage());
      return 2;
    } catch (FileAlreadyExistsException e) {
      System.err.println(e.getMessage() + ". Name a new folder, or remove that one.");
      return 1;
    } catch (InvalidInputException e) {
      System.err.println(e.getMessage());
      return 1;
    }
  }
}

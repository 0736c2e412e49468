package dev.partwise.worker.finding.job;

import dev.partwise.worker.driver.classloading.JobClasses;
import dev.partwise.worker.driver.classloading.MethodCode;
import dev.partwise.worker.driver.settings.JobSettings;
import dev.partwise.worker.finding.code.ClassFiles;
import dev.partwise.worker.finding.code.MemberUse;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Reads an output format's bytecode to find out whether the format can write files. A format that
 * merely wrote no file in this run can then be told from a format that never writes files.
 */
final class OutputFormatCode {
  private static final Pattern ABOUT_FILES =
      Pattern.compile("org.apache.hadoop.fs.|java.io.File|java.nio.file.|RecordWriter;$");

  private OutputFormatCode() {}

  /**
   * Whether the job's output format writes files. Many formats extend {@code FileOutputFormat} only
   * to get its committer, so this also checks whether the format's code uses a file API.
   */
  static boolean isForFiles(JobConf conf) {
    Class<?> type = JobSettings.outputFormatClass(conf);
    if (type == null
        || !(FileOutputFormat.class.isAssignableFrom(type)
            || org.apache.hadoop.mapred.FileOutputFormat.class.isAssignableFrom(type))) {
      return false;
    }
    List<String> reached = new ArrayList<>();
    for (; JobClasses.isInProject(type.getName()); type = type.getSuperclass()) {
      reached.add(type.getName());
    }
    ClassFiles code = MethodCode.of(conf.getClassLoader());
    for (int i = 0; i < reached.size(); i++) {
      for (MemberUse use : code.trace(code.declaredBy(reached.get(i)))) {
        if (!JobClasses.isInProject(use.owner())) {
          if (ABOUT_FILES.matcher(use.owner() + use.descriptor()).find()) {
            return true;
          }
        } else if (use.calls("<init>") && !reached.contains(use.owner())) {
          reached.add(use.owner());
        }
      }
    }
    return !type.getSimpleName().equals("FileOutputFormat");
  }
}

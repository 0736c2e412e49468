package com.acme.wild;

import com.acme.WordCount;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;

public class Controlled {
  public static void main(String[] args) throws Exception {
    JobControl control = new JobControl("words");
    ControlledJob first = new ControlledJob(WordCount.job(args[0], args[1] + "/a"), List.of());
    Job second = WordCount.job(args[1] + "/a", args[1] + "/b");
    control.addJob(first);
    control.addJob(new ControlledJob(second, List.of(first)));
    new Thread(control).start();
    while (!control.allFinished()) {
      Thread.sleep(20);
    }
    control.stop();
    System.exit(control.getFailedJobList().size());
  }
}

package com.acme.faults;

import com.acme.WordCount;
import java.util.List;
import org.apache.hadoop.mapreduce.lib.jobcontrol.ControlledJob;
import org.apache.hadoop.mapreduce.lib.jobcontrol.JobControl;

public class JobControlOnMain {
  public static void main(String[] args) throws Exception {
    JobControl control = new JobControl("words");
    control.addJob(new ControlledJob(WordCount.job(args), List.of()));
    control.run();
  }
}

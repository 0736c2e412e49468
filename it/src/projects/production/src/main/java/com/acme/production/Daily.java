package com.acme.production;

import com.acme.WordCount;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Time;
import org.joda.time.DateTime;

/**
 * Counts the words of yesterday's folder, and stamps them with the time, asked for in every way.
 */
public class Daily {
  public static void main(String[] args) throws Exception {
    long start = System.currentTimeMillis();
    long nanos = System.nanoTime();
    Job job = WordCount.job(args[0] + "/" + LocalDate.now(ZoneOffset.UTC).minusDays(1), args[1]);
    job.setMapperClass(Stamps.class);
    job.waitForCompletion(true);
    String way = job.getConfiguration().get("way", "");
    if (way.equals("rate")) {
      System.out.println(1000 / (System.currentTimeMillis() - start));
    }
    while (way.equals("waits") && System.currentTimeMillis() < start + 10) {
      Thread.sleep(10);
    }
    boolean othersRun = System.nanoTime() > nanos && Time.now() > start;
    System.exit(othersRun ? 0 : 1);
  }

  static class Stamps extends WordCount.Tokenizer {
    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      LongSupplier millis = System::currentTimeMillis;
      Supplier<Date> date = Date::new;
      for (long time :
          new long[] {
            millis.getAsLong(),
            date.get().getTime(),
            new Date().getTime(),
            Calendar.getInstance().getTimeInMillis(),
            new GregorianCalendar(Locale.US).getTimeInMillis(),
            Instant.now().toEpochMilli(),
            ZonedDateTime.now().toInstant().toEpochMilli(),
            Clock.systemUTC().millis(),
            InstantSource.system().millis(),
            new DateTime().getMillis()
          }) {
        context.write(new Text(Instant.ofEpochMilli(time).toString()), new IntWritable(1));
      }
    }
  }
}

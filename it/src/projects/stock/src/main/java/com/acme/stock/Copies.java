package com.acme.stock;

import com.acme.WordCount;
import java.io.IOException;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/**
 * Has the libraries that come with Hadoop make objects of the project's classes, by their names.
 */
public class Copies {
  public static void main(String[] args) throws Exception {
    copy(1);
    Job job = WordCount.job(args);
    job.setMapperClass(Copier.class);
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }

  static int copy(int count) throws IOException {
    byte[] zigZag = {(byte) (2 * count)};
    Visits read =
        new SpecificDatumReader<Visits>(Visits.SCHEMA)
            .read(null, DecoderFactory.get().binaryDecoder(zigZag, null));
    Visits copied = SpecificData.get().deepCopy(Visits.SCHEMA, read);
    Tally tally =
        SerializationUtils.deserialize(
            SerializationUtils.serialize(new Tally((int) copied.get(0))));
    return tally.count;
  }

  static class Copier extends WordCount.Tokenizer {
    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      context.write(new Text("copied"), new IntWritable(copy(7)));
    }
  }
}

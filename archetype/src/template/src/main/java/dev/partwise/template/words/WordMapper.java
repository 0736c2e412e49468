package dev.partwise.template.words;

import java.io.IOException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes a 1 for each word: a run of letters and digits, which may have an apostrophe inside. */
public final class WordMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+('\\p{L}+)?");
  private static final LongWritable ONE = new LongWritable(1);

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    String text = line.toString().toLowerCase(Locale.ROOT).replace('’', '\'');
    if (text.contains("\0") || text.contains("\uFFFD")) {
      throw new IOException(
          "The line at byte " + offset + " is not UTF-8. Save the file as UTF-8.");
    }
    // Normalize first, because é can be stored as one character, or as an e and an accent.
    Matcher word = WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFC));
    while (word.find()) {
      context.write(new Text(word.group()), ONE);
    }
  }
}

package com.acme.siblings;

import com.acme.WordCount;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.example.shared.Shared;

/**
 * Has other code change a file that it has not made. The test supplies the class {@code Library}.
 */
public class Changes {
  public static void main(String[] args) throws Exception {
    File file = new File(System.getProperty("foreign"), args[2] + ".txt");
    switch (args[2]) {
      case "sibling" -> Shared.clear(args[2]);
      case "jackson" -> new ObjectMapper().writeValue(file, List.of(1));
      case "avro" ->
          new DataFileWriter<>(new GenericDatumWriter<>())
              .create(Schema.create(Schema.Type.INT), file)
              .close();
      case "library" ->
          Class.forName("Library").getMethod("save", String.class).invoke(null, args[3]);
      default ->
          Class.forName("Library").getMethod("index", File.class).invoke(null, new File(args[3]));
    }
    WordCount.main(new String[] {args[0], args[1]});
  }
}

package dev.partwise.check.failure.advice;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The errors that can be recognized from their text alone, with the advice for each. */
final class AdviceTable {
  private static final String RECURSIVE =
      "note that Hadoop does not read subfolders by default. Call FileInputFormat.setInputDirRecursive(job, true), or with the mapred API set mapreduce.input.fileinputformat.input.dir.recursive to true.";
  private static final Pattern GROUP = Pattern.compile("\\$(\\d)");

  /**
   * Each row pairs the pattern of an error text with advice, and the first row that matches is
   * used. The advice may refer to the groups of its pattern, as in {@code $1}.
   */
  static final List<Analyzer> ROWS =
      List.of(
          row(
              "getSubject is (not supported|supported only if)",
              "This Hadoop is too old for this JDK: on JDK 25, Hadoop 3.3.6 and older fail, while 3.4.3 and 3.5.0 work. Raise the version of hadoop-client, or run the jobs on JDK 17, through JAVA_HOME or a toolchain."),
          row(
              "OutOfMemoryError: (Java heap space|GC overhead limit)",
              "The heap is full. Keep fewer records in memory, or give the JVM a larger heap with argLine, as in -DargLine=-Xmx4g. In local mode the driver and its tasks share one JVM, so mapreduce.map.memory.mb has no effect."),
          row(
              "Cannot initialize Cluster|(NoClassDefFoundError|ClassNotFoundException): \\S+mapred.LocalJobRunner",
              "Hadoop found no MapReduce runtime on the class path. Depend on org.apache.hadoop:hadoop-client, which brings hadoop-mapreduce-client-common for local mode and hadoop-mapreduce-client-jobclient for YARN."),
          new MapOutputType(),
          row(
              "Error: factory already defined",
              "URL.setURLStreamHandlerFactory can be called only once in a JVM, and in local mode the driver and its tasks share one JVM. Make the call in one static initializer."),
          row(
              "(?s)because \"(key|value)\" is null.*\\ncalled org\\.apache\\.hadoop\\.\\S+\\.(write|collect)$",
              "The $1 that was written is null, which cannot be sent to a reducer. If the record needs no $1, write NullWritable.get() and declare NullWritable as the $1 class."),
          row(
              "DataInputBuffer\\.reset.*\"this\\.buffer\" is null",
              "The comparator has no key objects to deserialize into. Pass the key's class and true to super in the comparator's constructor, as in super(MyKey.class, true)."),
          row(
              "Name cannot be have a '",
              "The name in addNamedOutput may have letters and digits only. For any other file name, use write(key, value, path)."),
          new ResourceAsFile(),
          row(
              "NullPointerException: .*String.toCharArray.*\"string\" is null",
              "A Text was given a null string. Find out why the string is missing, or write NullWritable.get() if no text is needed."),
          // Hadoop throws this error when a combiner writes the wrong type. The pattern requires
          // the word "class" after the colon, because SequenceFile throws almost the same error
          // without it.
          row(
              "wrong (key|value) class: class \\S+ is not class \\S+\\.(\\S+)",
              "A combiner must write the same types as the mapper, here a $1 of the class $2. Use a combiner that does, or remove job.setCombinerClass."),
          row(
              "(?s)org\\.apache\\.hadoop\\.io\\.LongWritable cannot be cast to class org\\.apache\\.hadoop\\.io\\.(Text|IntWritable)\\b(?!.*\\nat (?!\\S+\\.map\\())",
              "TextInputFormat, the default, gives a mapper each line's offset as a LongWritable key. If the job uses that format, declare the mapper as Mapper<LongWritable, Text, ...>, or set an input format that produces the keys that your mapper expects."),
          row(
              "(?ms)\\A(?=.*Initialization of all the collectors failed).*?ClassCastException: (?:class|interface) (\\S+)$",
              "The mapper's output key must be a WritableComparable, which $1 is not. Implement that interface, or use a class from org.apache.hadoop.io. If you meant Hadoop's Text, check the import."),
          row(
              "(?s)\\A(?=.*Initialization of all the collectors failed).*valSerializer",
              "The mapper's output value must be a Writable. Pass a Writable class to job.setMapOutputValueClass, such as IntWritable instead of Integer or Text instead of String."),
          row(
              "NoSuchMethodException: org\\.apache\\.hadoop\\.io\\.((TwoD)?ArrayWritable)\\.<init>",
              "Hadoop cannot read a plain $1, because it does not store the class of its items. Use a subclass that supplies the class: class TextArray extends $1 { public TextArray() { super(Text.class); } }"),
          row(
              "NoSuchMethodException: ([\\w.]+)\\.<init>\\(\\)",
              "Hadoop needs a constructor without arguments to create $1. Add one."),
          row(
              "NoSuchMethodException: ([\\w.$]+)\\.<init>\\(\\)",
              "Hadoop needs a constructor without arguments to create $1. Make the nested class static, and add such a constructor if the class declares other constructors."),
          row(
              "(?m)(?:Not a file: |Path is not a file: )(?:file:)?(\\S.*)$|FileNotFoundException: (?:file:)?(.*) \\(Is a directory\\)"
                  + "|No block locations in .*?path=(?:file:)?(.*?); isDirectory=true",
              "If $1$2$3 is a folder in the input, " + RECURSIVE),
          // Before Hadoop 3.5, a folder inside the input causes this NullPointerException. It does
          // not name the folder, so the advice cannot name it either.
          row(
              "NullPointerException: .*\"blkLocations\" is null",
              "If the input contains a folder, " + RECURSIVE),
          row(
              "UTFDataFormatException: encoded string.* too long",
              "writeUTF takes at most 65,535 bytes. Use Text.writeString(out, text) in write, and Text.readString(in) in readFields."),
          row(
              "TaggedInputSplit cannot be cast to (class )?\\S+FileSplit",
              "MultipleInputs wraps each FileSplit in a TaggedInputSplit, which is not public. Give each input its own mapper, so that no mapper needs the file name, or call the wrapper's getInputSplit by reflection."),
          row(
              "Named output '(.*)' not defined|Undefined named output '(.*)'",
              "Declare the named output in the driver, before the job is submitted: MultipleOutputs.addNamedOutput(job, \"$1$2\", ...). For a name that comes from the data, use write(key, value, path)."),
          row(
              "NativeCodeLoader\\.buildSupports(Snappy|Zstd)|native \\w+ library not available",
              "This version of Hadoop needs its native library for that codec. Use gzip or bzip2 for this run, or point to an installed native library: -DargLine=-Djava.library.path=$HADOOP_HOME/lib/native."),
          row(
              "SequenceFile doesn't work with GzipCodec without native-hadoop",
              "Hadoop 3.3.6 and older need their native library to use gzip in a SequenceFile. Use DefaultCodec, which has the same compression, or upgrade to Hadoop 3.4, or point to an installed native library: -DargLine=-Djava.library.path=$HADOOP_HOME/lib/native."),
          row(
              "Malformed input or input contains unmappable characters",
              "A file name has characters that Java cannot use in this locale, as under LANG=C. Start Maven with LC_ALL=C.UTF-8, or keep file names to ASCII."),
          row(
              "Checksum error: (?!\\w+://)(?:.*/)?([^/\\n]+) at \\d+",
              "$1 has changed since Hadoop wrote the hidden file .$1.crc beside it. If you edited it, delete that .crc file."),
          new RealHdfsNeeded(),
          row(
              "IOException: Filesystem closed",
              "FileSystem.get returns one shared object to all code in a JVM, and some code has closed that object. Leave it open, or get your own from FileSystem.newInstance."),
          row(
              "Pathname (.*) from .* is not a valid DFS filename",
              "HDFS does not allow a colon in a file name, as in $1. Replace the colon, for example with name.replace(':', '-')."),
          new WindowsPath(),
          // For a file named a:b, the error often names its checksum file .a:b.crc instead. The
          // pattern extracts a:b in both cases.
          row(
              "(?m)Relative path in absolute URI: (?:\\.(.*:.*)\\.crc$|(.*:.*))",
              "Hadoop cannot use a colon in a file name, as in \"$1$2\". Replace the colon, for example with name.replace(':', '-')."));

  private AdviceTable() {}

  private static Analyzer row(String regex, String advice) {
    Pattern pattern = Pattern.compile(regex);
    return error -> pattern.matcher(error).results().findFirst().map(match -> fill(advice, match));
  }

  private static String fill(String advice, MatchResult match) {
    return GROUP
        .matcher(advice)
        .replaceAll(
            number ->
                Matcher.quoteReplacement(
                    requireNonNullElse(match.group(Integer.parseInt(number.group(1))), "")));
  }
}

package dev.partwise.archetype;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.template.input.Column;
import dev.partwise.template.input.TableInputFormat;
import dev.partwise.template.phones.Traffic;
import dev.partwise.template.phones.TrafficMapper;
import dev.partwise.template.phones.TrafficReducer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Columns by their names, and numbers as people write them. In these tables, a slash between spaces
 * ends a line.
 */
class ColumnsTest extends LocalHadoop {
  private static String lines(String text) {
    return bytesOf(text.replace(" / ", "\n") + "\n", UTF_8);
  }

  private static List<String> all(Result result) {
    List<String> lines = new ArrayList<>();
    result
        .records()
        .forEach(
            (place, records) ->
                records.forEach(
                    line ->
                        lines.add(
                            place.startsWith("part")
                                ? line.replace('\t', ' ')
                                : place + " " + line)));
    return lines;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PHONE_TRAFFIC      | user,up,down,phone / ann &amp; bob,5,7,2125550101           | 2125550101 5 7 12
          PHONE_TRAFFIC      | no,phone,down,up,status / 1,13700000009,900,40,200          | 13700000009 40 900 940
          PHONE_TRAFFIC      | no,phone,up,down,status,ms / 1,13700000009,40,900,200,310   | 13700000009 40 900 940
          PHONE_TRAFFIC      | Phone log / Status;MSISDN;Download (B);Bytes_Up / 200;137;9;4 | 137 4 9 13
          PHONE_TRAFFIC      | no,phone,site,packets,up,down,status / 1,137,www.a.com,3,40,404, | 137 40 404 444
          PHONE_TRAFFIC      | no,phone,site,packets,up,down,status / 1,137,192.0.2.1,3,40,404, | 137 40 404 444
          PHONE_TRAFFIC      | no,phone,site,packets,up,down,status, / 1,137,,3,40,404,,   | 137 40 404 444
          PHONE_TRAFFIC      | no,phone,n,up,down,status / 1,137,3,40,200,                 | 137 40 200 240
          PHONE_TRAFFIC      | Status report / phone,up,down / 137,40,404                  | 137 40 404 444
          PHONE_TRAFFIC | 1;13700000009;5E+00;2\u00a0481;200 | 13700000009 5 2481 2486
          PHONE_TRAFFIC      | 1,13700000009.0,40.0,900.0,200                                | 13700000009 40 900 940
          PHONE_TRAFFIC      | 1,13700000009,4.00E+01,9.04E+02,200                         | 13700000009 40 904 944
          PATENTS_BY_COUNTRY | PATENT,GYEAR,GDATE,COUNTRY,POSTATE / 1,1963,1096,US,IN      | US 1,1963,1096,US,IN
          PATENTS_BY_COUNTRY | Country patents of this year / 1,1963,1096,,FR              | FR 1,1963,1096,,FR
          PATENTS_BY_COUNTRY | PATENT,POSTATE,COUNTRY / 1,IN,                              | unknown 1,IN,
          MAX_TEMPERATURE    | station,year,temp,rain / 7,1950,22,                         | 1950 22
          MAX_TEMPERATURE    | 1960 8.5 / 1960 17.25 / 1961 -0.5 / 1961 -4                 | 1960 17.25 / 1961 -0.5
          MAX_TEMPERATURE    | 1960;17,5 / 1961;20.0                                       | 1960 17.5 / 1961 20
          MAX_TEMPERATURE    | 1960.0,−0.5 / 1961,8.5E+00                                  | 1960 -0.5 / 1961 8.5
          MAX_TEMPERATURE    | Temp,Year / 22,1950                                         | 1950 22
          MAX_TEMPERATURE    | Temperature by year / station,year,temp (C) / Oslo,1950,22  | 1950 22
          SITES_BY_DOMAIN    | rank,domain / 1,A.com / 2,b.net                             | com.txt a.com / net.txt b.net
          SITES_BY_DOMAIN    | url,visits / http://a.com/x;y,55                            | com.txt http://a.com/x;y
          SITES_BY_DOMAIN    | referrer,url,visits / b.net,a.com,                          | com.txt a.com
          SITES_BY_DOMAIN    | 1,a.com / 2,b.com                                           | com.txt a.com / com.txt b.com
          PHONE_TRAFFIC | no,phone,site,packets,up,down,status / 1,137,www.a.com,3,40,900 | 137 40 900 940
          PHONE_TRAFFIC | phone,up,down,status / 137,40,404 | 137 40 404 444
          PHONE_TRAFFIC | phone,up,down,status / 137,40,900,360 | 137 40 900 940
          PHONE_TRAFFIC | phone,Upload (KB),Download [KB] / 137,4,9 | 137 4 9 13
          PHONE_TRAFFIC | Traffic for March 2024 / 1 137 ip a.com 4 9 200 / 2 137 ip 1 1 200 | 137 5 10 15
          PATENTS_BY_COUNTRY | 2,1963,1096,,DE,Pump; rotary | DE 2,1963,1096,,DE,Pump; rotary
          PATENTS_BY_COUNTRY | D1,1963,1096,, / 2,1963,1096,,DE | DE 2,1963,1096,,DE / unknown D1,1963,1096,,
          PATENTS_BY_COUNTRY | name,country / widget, | unknown widget,
          PATENTS_BY_COUNTRY | id,country,state / 1,US,IN, / 2,US,CA, | US 1,US,IN, / US 2,US,CA,
          MAX_TEMPERATURE | Monthly report / 1950 22 | 1950 22
          MAX_TEMPERATURE | Temperature by year / 1950 22 | 1950 22
          MAX_TEMPERATURE | 2024 report / Station;1234 / Year;Temp / yyyy;°C / 1950;22 | 1950 22
          MAX_TEMPERATURE | 1950 1 /   1950   22 / "1952" "3" / 1952\t4 | 1950 22 / 1952 4
          SITES_BY_DOMAIN | Report 2024 / a.com | com.txt a.com
          SITES_BY_DOMAIN | url / intranet | other.txt intranet
          SITES_BY_DOMAIN | a.com/x,55 | com.txt a.com/x,55
          SITES_BY_DOMAIN | a.com/x,55 / b.com,7 | com.txt a.com/x / com.txt b.com
          MAX_TEMPERATURE | 1950\u00a035 / 1950 23 | 1950 35
          MAX_TEMPERATURE | Year  Max Temp  Rain  Notes / 1950  22  500  very wet | 1950 22
          MAX_TEMPERATURE | year,temp / 1950,1 / 1950,2 / year,temp / 1950,3 | 1950 3
          MAX_TEMPERATURE | 1950;0,125 / 1952;1e-05 / 1954;1.250,50 | 1950 0.125 / 1952 0.00001 / 1954 1250.5
          PHONE_TRAFFIC | phone,up (kB),down (KB) / 137,4,9 | 137 4 9 13
          PHONE_TRAFFIC | phone,up,down / ,KB,KB / 137,4,9 | 137 4 9 13
          """)
  void isReadRightAtAnySplitSize(SampleJob job, String input, String output) throws Exception {
    for (int size : List.of(1000, 13)) {
      assertThat(all(run(job, lines(input), SPLIT_SIZE + size)))
          .containsExactly(output.split(" / "));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PHONE_TRAFFIC      | 1,13700000009,2.000,900,200                         | up "2.000"
          PHONE_TRAFFIC      | 1,13700000009,1.23E+03,900,200                      | up "1.23E+03"
          PHONE_TRAFFIC      | 1,1.37E+10,40,900,200                               | a spreadsheet
          PHONE_TRAFFIC | 1,13700000009,5E+01,900,200 | up "5E+01"
          SITES_BY_DOMAIN    | domain,url / a.com,http://b.net                     | both domain and url
          PHONE_TRAFFIC | 1 13700000009 10.0.0.1 12 2481 900 | status "900" is not an HTTP status
          PHONE_TRAFFIC | no,phone,up,status / 1,137,40,200 | no column named down
          PHONE_TRAFFIC | no,who,in,out,status / 1,137,40,900,200 | phone.column=NAME and up.column=NAME
          PHONE_TRAFFIC | Nr Tel Rein Raus Code / 1 137 900 40 200 | no column named phone
          PHONE_TRAFFIC | phone,Upload (KB),Download (MB) / 137,4,9 | up.column=Upload (KB) and down.column=Download (MB)
          PHONE_TRAFFIC | phone,Upload (KB),Download / 137,4,9 | different units
          PHONE_TRAFFIC | no,phone,site,packets,up,down,status / 1,137,3,40,404,200 | host "3" is not a name
          PHONE_TRAFFIC | no,phone,site,packets,up,down,status / 1,137,3,40,404,200, | host "3" is not a name
          PHONE_TRAFFIC | no,phone,site,packets,up,down,status / 1,137,www.a.com,3,40,404 | not clear which
          PHONE_TRAFFIC | no,phone,host,ip,up,down,status / 1,137,192.0.2.1,40,900,200 | not clear which
          PHONE_TRAFFIC | no,phone,x,up,down,ms / 1,137,40,900,31 | not clear which
          PHONE_TRAFFIC | phone n up down status / 137 1 2 3 200 / 137 3 40 200 | 4 fields, but should have 5
          PHONE_TRAFFIC | no,phone,up,down,status, / 1,137,3,40,404,200 | 6 fields, but should have 5
          PHONE_TRAFFIC | phone,up,down / 137,3,40,404 | 4 fields, but should have 3
          PATENTS_BY_COUNTRY | PATENT,GYEAR,GDATE,APPYEAR,POSTATE / 1,1963,1096,,IN | patents.column=NAME
          PATENTS_BY_COUNTRY | id,year,title,owner,country / 1,1963,Gears,Acme, AG,DE | Put quotes around a field
          PATENTS_BY_COUNTRY | id,year,title,owner,country,state / 1,1963,Gears,Acme, AG,DE, | not clear which
          PATENTS_BY_COUNTRY | name,country / widget,USA / gadget,DE | country "USA"
          MAX_TEMPERATURE | 1960,17,5 | 3 fields
          MAX_TEMPERATURE | year,temp / 1960,17,5 | 3 fields
          MAX_TEMPERATURE | Höchstwert;Messjahr / 22;2015 | year.column=NAME and temperature.column=NAME
          MAX_TEMPERATURE | 22;2015 | "22" is not a year
          MAX_TEMPERATURE | 20150101 22 | "20150101" is not a year
          MAX_TEMPERATURE | year,temp / 20150101,22 | year.column
          MAX_TEMPERATURE | Source,Year,Mean / a,1960,17 | no column named temperature in its header, "Source,Year,Mean"
          MAX_TEMPERATURE | year rain / 1960 17 | no column named temperature
          SITES_BY_DOMAIN | Adresse / a.com | site.column=NAME
          SITES_BY_DOMAIN | a.com b.net / c.org | valid host
          MAX_TEMPERATURE | Year,Temp / 1950*,35° / 1951,23 | year "1950*"
          MAX_TEMPERATURE | 1950*,35° / 1951,23 | "1950*" is not a year
          MAX_TEMPERATURE | Year,Temperature,,Rain / ,Min,Max,mm / 1950,2,30,500 | ,Min,Max,mm
          MAX_TEMPERATURE | 1950;1.250 / 1951;5,50 | could separate thousands
          PHONE_TRAFFIC | phone,up,down / unknown,1KB,2KB / 137,1,2 | phone "unknown"
          PHONE_TRAFFIC | Phone,Up,Down / ,KB,MB / 137,500,2 | ,KB,MB
          PATENTS_BY_COUNTRY | id,year,date,applied,CC / 1,1963,1096,,US | no column named country
          SITES_BY_DOMAIN | google,com / b.com | "google,com"
          SITES_BY_DOMAIN | Page URL,Page views / https://a.com/,55 / https://b.net/x,7 | site.column=NAME
          """)
  void isRefusedWithTheCause(SampleJob job, String input, String cause) throws Exception {
    assertThat(run(job, lines(input)).failure()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MAX_TEMPERATURE | Source,Year,Mean / a,1960,17 | temperature.column=mean | 1960 17
          MAX_TEMPERATURE | Source,Year,Mean / a,1960,17 | temperature.column=3 | 1960 17
          MAX_TEMPERATURE | year,Temp (C),Temp (F) / 1960,10,50 | temperature.column=Temp (F) | 1960 50
          MAX_TEMPERATURE | a,17,x,1960,y / a,18,x,1960,y | temperature.column=2 & year.column=4 | 1960 18
          PHONE_TRAFFIC | who,in,out / 137,9,4 | phone.column=who & up.column=out & down.column=2 | 137 4 9 13
          PHONE_TRAFFIC | 137,9,4 | phone.column=1 & up.column=3 & down.column=2 | 137 4 9 13
          PATENTS_BY_COUNTRY | id,land / 1,de | patents.column=Land | DE 1,de
          PATENTS_BY_COUNTRY | id,land / x,de | patents.column=Land | DE x,de
          SITES_BY_DOMAIN | from,to / a.com,b.net | site.column=to | net.txt b.net
          SITES_BY_DOMAIN | a.com,b.net | site.column=2 | net.txt b.net
          PHONE_TRAFFIC | phone,up,down#137,1,2#137,3,4# | textinputformat.record.delimiter=# | 137 4 6 10
          MAX_TEMPERATURE | Höchstwert;Messjahr / 22;2015 | year.column=2 & temperature.column=1 | 2015 22
          MAX_TEMPERATURE | Höchstwert;Messjahr / 22;2015 | year.column=Messjahr & temperature.column=höchstwert | 2015 22
          MAX_TEMPERATURE | 1950 22#1950 23# | textinputformat.record.delimiter=# | 1950 23
          PHONE_TRAFFIC | phone,Up (KB),Down (MB) / 137,4,9 | up.column=Up (KB) & down.column=Down (MB) | 137 4 9 13
          PHONE_TRAFFIC | 1:137:4:9:200 | input.separator=: | 137 4 9 13
          SITES_BY_DOMAIN | from,to / a.com,b.net | site.column=2 | net.txt b.net
          SITES_BY_DOMAIN | Adresse / b.net | site.column=Adresse | net.txt b.net
          """)
  void followsItsOptions(SampleJob job, String input, String options, String output)
      throws Exception {
    for (int size : List.of(1000, 13)) {
      assertThat(all(run(job, lines(input), (options + " & " + SPLIT_SIZE + size).split(" & "))))
          .containsExactly(output);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MAX_TEMPERATURE | 1960,17 | temperature.column=1 | read twice
          PHONE_TRAFFIC | 1,137,9,4,200 | up.column=4 | down.column
          MAX_TEMPERATURE | Source,Year,Mean / a,1960,n/a / b,1960,7 | temperature.column=Mean | is not a number
          MAX_TEMPERATURE | year,temp / 1960,17 | temperature.column=Mean | no column named Mean
          MAX_TEMPERATURE | 1960,17 | temperature.column=Mean | no column named year or Mean
          MAX_TEMPERATURE | year,Temp (min) / 1960,7 | temperature.column=Temp (max) | no column named Temp (max)
          MAX_TEMPERATURE | 1960,17 / 1961,3,18 | temperature.column=2 | 3 fields, but should have 2
          """)
  void refusesAnOptionThatDoesNotFit(SampleJob job, String input, String option, String cause)
      throws Exception {
    assertThat(run(job, lines(input), option).failure()).contains(cause);
  }

  @Test
  void anEmptyFileLacksNoColumnThatAnOptionNames() throws Exception {
    assertThat(all(run(SampleJob.MAX_TEMPERATURE, "\n", "temperature.column=Mean"))).isEmpty();
  }

  @Test
  void anOptionWinsOverAHeader() throws Exception {
    assertThat(
            run(
                    SampleJob.PATENTS_BY_COUNTRY,
                    lines("id,country,state / 1,US,IN"),
                    "patents.column=3")
                .records())
        .containsOnlyKeys("IN");
  }

  @Test
  void eachFileHasItsOwnHeaderUnderMultipleInputs() throws Exception {
    Path input = newFolder();
    Files.writeString(input.resolve("a"), lines("no,phone,down,up,status / 1,137,900,40,200"));
    Files.writeString(input.resolve("b"), lines("1,137,1,2,200"));
    Files.writeString(input.resolve("c"), lines("phone;up;down;status / 137;10;20;200"));
    Job job = Job.getInstance();
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 5);
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(input.toUri());
    TableInputFormat.addColumn(job, "phone", 2, Column.DIGITS);
    TableInputFormat.addColumn(job, "up", -3, Column.COUNT);
    TableInputFormat.addColumn(job, "down", -2, Column.COUNT);
    TableInputFormat.addColumn(job, "status", -1, Column.HTTP_STATUS);
    MultipleInputs.addInputPath(job, path, TableInputFormat.class, TrafficMapper.class);
    job.setReducerClass(TrafficReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Traffic.class);
    FileOutputFormat.setOutputPath(
        job, new org.apache.hadoop.fs.Path(folder.resolve("out").toUri()));

    assertThat(job.waitForCompletion(false)).isTrue();

    assertThat(folder.resolve("out/part-r-00000")).hasContent("137\t51\t922\t973");
  }
}

package dev.partwise.archetype;

import static dev.partwise.archetype.SampleJob.PHONE_TRAFFIC;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhoneTrafficTest extends LocalHadoop {
  @Test
  void readsPaddingSpacesAndAHostInAnotherCharset() throws Exception {
    String host = bytesOf("例子.中国", Charset.forName("GBK"));
    Result result =
        run(
            PHONE_TRAFFIC,
            "1 \t13600000001\t192.0.2.1\t5\t7\t200\t\t\n"
                + "1\t 13600000002\t192.0.2.1\t5\t7\t200\n"
                + "1\t+86 13600000003\t192.0.2.1\t"
                + host
                + "\t5\t7\t200\n");
    assertThat(result.records())
        .isEqualTo(
            Map.of(
                "part-r-00000",
                List.of(
                    "13600000001\t5\t7\t12", "13600000002\t5\t7\t12", "13600000003\t5\t7\t12")));
  }

  @Test
  void namesEachValueThatItCannotRead() throws Exception {
    Result result =
        run(
            PHONE_TRAFFIC,
            """
        1\t1.36E+10\tip\t5\t7\t200
        2\t13600000001\tip\t2,481\t7\t200
        3\t13600000001\tip\t-5\t7\t200
        4\t13600000001\t9\t5\t7
        5\t13600000001\tip\t5\t\t200
        6\t13600000001
        7\t136\u00ff\tip\t5\t7\t200
        8\t13600000001\tip\t9223372036854775808\t1\t200
        9\t13600000001\tip\t5\t7\t200
        """,
            KEEP);
    assertThat(result.records())
        .isEqualTo(Map.of("part-r-00000", List.of("13600000001\t5\t7\t12")));
    assertThat(result.rejected(1))
        .hasSize(8)
        .asString()
        .contains(
            "phone \"1.36E+10\"",
            "up \"2,481\"",
            "up \"-5\"",
            "status \"7\"",
            "down \"\"",
            "it has 2 fields, but should have 5 or more",
            "input.charset",
            "up \"9223372036854775808\"");
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 1000})
  void overflowIsAnErrorInMapperAndReducerAlike(int splitSize) throws Exception {
    Path input = PHONE_TRAFFIC.sample().resolve("cases/overflow/input");
    assertThat(run(PHONE_TRAFFIC, input, KEEP, SPLIT_SIZE + splitSize).failure())
        .contains("13600000001 overflows");
  }

  @Test
  void followsOtherPrefixesAndLeavesShortNumbersToTheLastFile() throws Exception {
    Result result =
        run(
            PHONE_TRAFFIC,
            "1,15000000001,1,1,200\n2,13600000001,1,1,200\n3,150,1,1,200\n",
            "phones.prefixes=18, 150");
    assertThat(result.files())
        .isEqualTo(
            Map.of(
                "part-r-00000",
                List.of(),
                "part-r-00001",
                List.of("15000000001\t1\t1\t2"),
                "part-r-00002",
                List.of("13600000001\t1\t1\t2", "150\t1\t1\t2")));
  }

  @Test
  void overflowInOneRowIsAnError() throws Exception {
    assertThat(run(PHONE_TRAFFIC, "1,137," + Long.MAX_VALUE + ",1,200\n").failure())
        .contains("137 overflows");
  }
}

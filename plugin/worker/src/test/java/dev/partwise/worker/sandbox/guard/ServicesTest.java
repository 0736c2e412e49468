package dev.partwise.worker.sandbox.guard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServicesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "select * from updates",
        " (SELECT 'insert into') ",
        "/* delete */ with t as (select 1) select * from t;",
        "select a from t for update",
        "SET search_path = x",
        "-- nothing"
      })
  void aQueryOnlyReads(String sql) {
    assertThat(Services.writes(sql)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "insert into t values (?)",
        "/* select */ UPDATE t set a = 1",
        "with gone as (delete from t returning a) select * from gone",
        "select a into copy from t",
        "select 1; drop table t",
        "{call bump(?)}",
        "select nextval('ids')",
        "SELECT NEXT VALUE FOR ids"
      })
  void anythingElseMayWrite(String sql) {
    assertThat(Services.writes(sql)).isTrue();
  }
}

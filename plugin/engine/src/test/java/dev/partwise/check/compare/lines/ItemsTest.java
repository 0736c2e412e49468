package dev.partwise.check.compare.lines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.partwise.job.ComparisonOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        ", ! york→a,b,c ! york→c,a,b ! true",
        ", ! york→[a, b] ! york→[b, a] ! true",
        ", ! york→buyers: a, b ! york→buyers: b, a ! true",
        ", ! {k:1,all:[a,b]} ! {k:1,all:[b,a]} ! true",
        ", ! york→a:1,b:2 ! york→a:2,b:1 ! false",
        ", ! york→a,b, ! york→b,a, ! true",
        "→ ! york→a→b ! york→b→a ! true",
        "| ! york→(1,2)|(3,4) ! york→(3,4)|(1,2) ! true",
        ", ! york→a,a,b ! york→a,b,b ! false",
        ", ! york→a,b ! york→a, b ! false",
        ", ! york→a,b→c ! york→a,c→b ! false",
        ", ! a,b→1 ! b,a→1 ! false",
        "→ ! york→bath ! bath→york ! false"
      })
  void onlyTheOrderOfItemsIsForgiven(String separator, String first, String second, boolean alike) {
    LineEquality equality =
        new LineEquality(ComparisonOptions.NONE.withItems(separator.replace('→', '\t')));

    assertThat(equality.alike(first.replace('→', '\t'), second.replace('→', '\t')))
        .isEqualTo(alike);
    assertThat(
            equality
                .sortKey(first.replace('→', '\t'))
                .equals(equality.sortKey(second.replace('→', '\t'))))
        .isEqualTo(alike);
  }
}

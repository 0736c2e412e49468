package dev.partwise.template.sites;

import dev.partwise.junit.JobTester;
import org.junit.jupiter.api.Test;

class SitesByDomainJobTest {
  @Test
  void writesEachSiteOnceToTheFileOfItsDomain() {
    JobTester.of(SitesByDomainJob.class)
        .input("sites.txt", "b.com\nc.net\nA.com\nb.com\n")
        .run()
        .assertFiles("com.txt", "net.txt")
        .assertFile("com.txt", "a.com", "b.com");
  }
}

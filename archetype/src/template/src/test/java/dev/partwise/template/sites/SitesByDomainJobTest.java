package dev.partwise.template.sites;

import org.junit.jupiter.api.Test;

import dev.partwise.junit.JobTester;

class SitesByDomainJobTest {
@Test void writesEachSiteOnceToTheFileOfItsDomain() {
JobTester.of(SitesByDomainJob.class).input("sites.txt", "b.com\nc.net\nA.com\nb.com\n").run().assertFiles("com.txt", "net.txt").assertFile("com.txt", "a.com", "b.com");
}}
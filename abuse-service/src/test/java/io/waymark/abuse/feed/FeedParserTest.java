package io.waymark.abuse.feed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.blocklist.Blocklist;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FeedParserTest {
    private static final Map<FeedFormat, String> SAMPLES = Map.of(
            FeedFormat.URLHAUS, """
                ####################
                # id,dateadded,url,url_status,last_online,threat,tags,urlhaus_link,reporter
                "2","2030-01-01 10:00:00","http://evil.example/","online","","malware_download","elf,mips","https://feed.example/url/2/","a"
                "1","2030-01-01 09:00:00","https://big.example/a,b.exe","offline","","malware_download","","https://feed.example/url/1/","b"
                """,
            FeedFormat.OPENPHISH,
                    "https://evil.example/\nhttps://big.example/a,b.exe\nhttps://big.example/#/one-account\n",
            FeedFormat.PHISHTANK, """
                phish_id,url,phish_detail_url,verified
                2,http://evil.example/,https://feed.example/detail?id=2,yes
                1,"https://big.example/a,b.exe",https://feed.example/detail?id=1,yes
                """,
            FeedFormat.HOSTS,
                    "# hosts\n127.0.0.1 localhost localhost.localdomain\n::1 ip6-loopback\n0.0.0.0 0.0.0.0\n0.0.0.0\tEVIL.example other.example # two\n",
            FeedFormat.DOMAINS, "# domains\n*.evil.example\nother.example.  # a note\nco.uk\n");

    private static Blocklist parse(FeedFormat format, String text) throws IOException, FeedFault {
        return new FeedParser(format, Blocklist.builder(1)).parse(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @EnumSource(FeedFormat.class)
    void listsWhatTheFeedNamesAndNothingAroundIt(FeedFormat format) throws Exception {
        Blocklist list = parse(format, SAMPLES.get(format));

        assertThat(list.size()).isEqualTo(2);
        assertThat(list.lists("https://www.evil.example/x")).isTrue();
        assertThat(List.of("https://big.example/a,b.exe", "https://other.example/"))
                .filteredOn(list::lists)
                .hasSize(1);
        assertThat(List.of("https://big.example/", "https://feed.example/url/2/", "https://shop.co.uk/"))
                .noneMatch(list::lists);
    }

    @ParameterizedTest
    @EnumSource(FeedFormat.class)
    void readsTheSameAsAnEditorSavesIt(FeedFormat format) throws Exception {
        String clean = SAMPLES.get(format);
        String saved = "\uFEFF"
                + clean.replace("\n", "\r\n\r\n").replace("\",\"", "\";\"").replace(",url,phish", ",URL,phish");

        assertThat(parse(format, saved).toBytes())
                .isEqualTo(parse(format, clean).toBytes());
    }

    @ParameterizedTest
    @EnumSource(FeedFormat.class)
    void refusesAnErrorPageWithoutQuotingIt(FeedFormat format) {
        for (String page : List.of(
                "<!DOCTYPE html><p>key s3cret\nhttps://cdn.example/\nhttps://cdn.example/a",
                "{\"error\":\"s3cret\"}",
                "Wrong key s3cret. Try later.")) {
            assertThatThrownBy(() -> parse(format, page))
                    .isInstanceOf(FeedFault.class)
                    .hasMessageNotContaining("s3cret");
        }
    }

    @ParameterizedTest
    @CsvSource({"1000, 499, true", "1000, 500, false", "3, 1, false", "3, 0, true", "0, 0, false"})
    void halvingOrEmptyingIsSuspicious(int before, int after, boolean suspicious) {
        assertThat(Feeds.shrankSuspiciously(before, after)).isEqualTo(suspicious);
    }
}

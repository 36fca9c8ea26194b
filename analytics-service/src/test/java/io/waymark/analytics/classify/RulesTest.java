package io.waymark.analytics.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import io.waymark.core.net.IpAddresses;
import io.waymark.platform.location.WatchedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final String FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

    @Test
    void microsoftsNetworkIsAScannerOnlyWithoutALanguage() {
        assertThat(kind("", 0, 8075)).isEqualTo(Kind.PERSON);
        assertThat(kind("", Click.NO_ACCEPT_LANGUAGE, 0)).isEqualTo(Kind.PERSON);
        assertThat(kind("", Click.NO_ACCEPT_LANGUAGE, 8075)).isEqualTo(Kind.MAIL_SCANNER);
    }

    @Test
    void atAScannersAddressOnlyAScriptIsTheScanner() {
        assertThat(kind("", Click.SCANNING, 0)).isEqualTo(Kind.PERSON);
        assertThat(kind("script agent firefox", Click.SCANNING, 0)).isEqualTo(Kind.CODE_SCANNER);
    }

    @Test
    void anOperatorCanAddAndExemptNetworks() {
        assertThat(kind("\uFEFF# Ours\r\n\r\nCrawler\tnetwork  2001:db8::/32, 203.0.113.0/24\r\n", 0, 0))
                .isEqualTo(Kind.CRAWLER);
        assertThat(kind("", 0, 22843)).isEqualTo(Kind.MAIL_SCANNER);
        assertThat(kind("person asn AS22843", 0, 22843)).isEqualTo(Kind.PERSON);
        assertThat(kind("person asn AS22843", Click.HEAD, 22843)).isEqualTo(Kind.HEAD);
    }

    @ParameterizedTest
    @CsvSource({
        "robot asn 1,not a kind",
        "crawler asn,A rule is",
        "crawler host x,not agent",
        "crawler asn one,not an AS number",
        "crawler agent (,Unclosed group",
        "crawler network 203.0.113.7,narrower"
    })
    void aBadRuleIsRefusedByItsLine(String rule, String cause) {
        assertThatThrownBy(() -> RuleFile.parse("# Ours\n" + rule))
                .hasMessageStartingWith("Line 2")
                .hasMessageContaining(cause);
    }

    @Test
    void aChangedFileIsReadAgainUnlessItIsBroken(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rules"), "");
        WatchedFile<RuleFile> rules = new WatchedFile<>("RULES", file, path -> RuleFile.parse(Files.readString(path)));

        Files.writeString(file, "crawler asn 1");
        assertThat(rules.get().networks()).hasSize(1);
        Files.writeString(file, "nonsense");
        assertThat(rules.get().networks()).hasSize(1);
    }

    private static Kind kind(String file, int signals, int asn) {
        Rules rules = new Rules(RuleFile.parse(file));
        Click click = new Click(1, "go.example", "a", "user:a", "", "", FIREFOX, "", "", signals);
        return rules.kindOf(click, rules.agent(FIREFOX), IpAddresses.parse("203.0.113.0"), asn);
    }
}

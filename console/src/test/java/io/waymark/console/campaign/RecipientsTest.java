package io.waymark.console.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.tabular.TableReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecipientsTest {
    private static final String FALLBACK = "https://example.com/all";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,url\n7,https://example.com/7\n8,\n",
                "\uFEFFID;Long URL\r\n7;https://example.com/7\r\n;\r\n8;\r\n",
                "Spring list\n\nurl\tCustomer ID\nhttps://example.com/7\t7\n\t8"
            })
    void aFileReadsTheSameHoweverASpreadsheetSavedIt(String text) throws IOException {
        assertThat(links(recipients(text, FALLBACK, "")))
                .containsExactly(
                        NewLinkBuilder.builder()
                                .url("https://example.com/7")
                                .externalId("7")
                                .build(),
                        NewLinkBuilder.builder().url(FALLBACK).externalId("8").build());
    }

    @Test
    void anAddressBecomesTheIdOnlyWhenItsColumnIsNamed() throws IOException {
        String text = "email\none@example.com\n";

        assertThat(links(recipients(text, FALLBACK, "")).get(0).externalId()).isEqualTo("line 2");
        assertThat(links(recipients(text, FALLBACK, "E-mail")).get(0).externalId())
                .isEqualTo("one@example.com");
    }

    @Test
    void aFileThatBreaksNearItsEndIsRefusedBeforeAnyLinkIsMade() throws IOException {
        Recipients broken = recipients("id\n" + "1\n".repeat(5000) + "\"open\n", FALLBACK, "");

        assertThatThrownBy(() -> new Send(broken, "spring")).hasMessageContaining("line 5002");
    }

    @Test
    void aFileWithNoDestinationAnywhereIsRefused() throws IOException {
        Recipients nowhere = recipients("id\n1\n", "", "");

        assertThatThrownBy(() -> new Send(nowhere, "spring")).hasMessageContaining("no url column");
    }

    private Recipients recipients(String text, String destination, String idColumn) throws IOException {
        return new Recipients(Files.writeString(folder.resolve("recipients.csv"), text), destination, idColumn, "");
    }

    private static List<NewLink> links(Recipients recipients) throws IOException {
        try (TableReader rows = recipients.open()) {
            return ImmutableList.copyOf(rows).stream()
                    .map(recipients.links(rows.header()))
                    .toList();
        }
    }
}

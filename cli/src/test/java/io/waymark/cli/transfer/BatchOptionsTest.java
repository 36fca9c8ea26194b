package io.waymark.cli.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.tabular.TableReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BatchOptionsTest {
    private final BatchOptions oneDestination = CommandLine.populateCommand(new BatchOptions(), "--url", "example.org");

    @TempDir
    Path folder;

    @Test
    void aTitleIsNotTakenForTheHeader() throws IOException {
        try (TableReader rows = open("Spring list;;\nCustomer ID;Phone\n7;+4930123\n")) {
            assertThat(oneDestination.links(rows.header(), Instant.EPOCH).apply(rows.next()))
                    .isEqualTo(NewLinkBuilder.builder()
                            .url("example.org")
                            .externalId("7")
                            .build());
        }
    }

    @Test
    void aHeaderThatCannotBeToldFromATitleMustBeNamed() {
        assertThatThrownBy(() -> open("Frühling\nKunde;Telefon\n7;+4930123\n")).hasMessageContaining("--id-column");
    }

    private TableReader open(String text) throws IOException {
        return oneDestination.open(Files.writeString(folder.resolve("in.csv"), text));
    }

    @Test
    void aRowWithNothingForAPlaceholderGetsNoLink() throws IOException {
        BatchOptions options =
                CommandLine.populateCommand(new BatchOptions(), "--url", "https://example.com/t?order={order}");
        try (TableReader rows = options.open(Files.writeString(folder.resolve("in.csv"), "id,order\n17,a\n18,\n"))) {
            assertThat(options.faults(rows.header()).apply(rows.next())).isEmpty();
            assertThat(options.faults(rows.header()).apply(rows.next()))
                    .get()
                    .asString()
                    .contains("'order' is empty");
        }
    }
}

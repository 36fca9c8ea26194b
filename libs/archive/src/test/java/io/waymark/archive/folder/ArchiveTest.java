package io.waymark.archive.folder;

import static io.waymark.archive.Samples.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.archive.Samples;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.table.TableFile;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.BehaviourBuilder;
import io.waymark.core.routing.SplitSide;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchiveTest {
    private static final ArchivedLink LINK = link(
            "aB",
            "https://example.org/",
            "title",
            "Ünï",
            "tags",
            List.of("x"),
            "importedClicks",
            5,
            "perRecipient",
            true);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyFormatKeepsTheWholeTableAndSaysHowToUseIt(Format format) throws IOException {
        Samples.write(folder, format, LINK);

        assertThat(Samples.rowsOf(folder)).containsExactly(LINK);
        assertThat(folder.resolve("README.md"))
                .content()
                .contains("go.example")
                .doesNotContain("{{")
                .doesNotContainPattern("## Serve it\\s+##");
    }

    /** Never replace this file: every later release must read it. */
    @Test
    void anArchiveOfTheFirstVersionStillOpensAndConverts() throws IOException {
        Archive first = ArchiveZip.unpack(ArchiveTest.class.getResourceAsStream("version-1.zip"), folder);

        Archive.write(first.contents(), TargetOptions.standard(Format.NGINX, false, false), Samples.NOW, folder);

        assertThat(Samples.rowsOf(folder)).containsExactly(LINK, link("gone", null, "status", "deleted"));
        assertThat(folder.resolve("waymark.conf")).content().contains("https://example.org/");
    }

    /** Nor this one. */
    @Test
    void anArchiveOfTheSecondVersionKeepsWhatItsLinksDecide() throws IOException {
        ArchiveZip.unpack(ArchiveTest.class.getResourceAsStream("version-2.zip"), folder);

        Behaviour kept = Samples.rowsOf(folder).get(0).link().behaviour();

        assertThat(kept)
                .usingRecursiveComparison()
                .ignoringFields("rules")
                .isEqualTo(BehaviourBuilder.builder()
                        .forwardQuery(true)
                        .forwardPath(true)
                        .trackConversions(true)
                        .split(List.of(
                                new SplitSide("a", "https://example.org/a", 1),
                                new SplitSide("b", "https://example.org/b", 2)))
                        .splitKey(42)
                        .startsAt(Instant.parse("2030-01-01T00:00:00Z"))
                        .passwordHash("hash")
                        .maxClicks(5L)
                        .clicksUsed(2)
                        .fallbackUrl("https://example.org/over")
                        .build());
        assertThat(kept.rules()).singleElement().satisfies(rule -> {
            assertThat(rule.url()).isEqualTo("https://example.org/de");
            assertThat(rule.when().country()).containsExactly("DE");
        });
    }

    @Test
    void aChangedOrMissingFileIsNamed() throws IOException {
        Samples.write(folder, Format.NGINX, LINK);

        Files.writeString(folder.resolve("waymark.conf"), "#", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> Archive.open(folder)).hasMessageContaining("waymark.conf doesn't match");
        Files.delete(folder.resolve(TableFile.NAME));
        assertThatThrownBy(() -> Archive.openTable(folder)).hasMessageContaining("links.jsonl.gz is missing");
    }

    @Test
    void aLaterVersionIsRefused() throws IOException {
        Samples.write(folder, Format.TABLE, LINK);
        Path manifest = folder.resolve(Manifest.FILE);
        Files.writeString(manifest, Files.readString(manifest).replace("\"version\" : 1", "\"version\" : 3"));

        assertThatThrownBy(() -> Archive.open(folder)).hasMessageContaining("version 1");
    }

    @Test
    void aNewArchiveReplacesTheOldOnesFilesAndNoOthers() throws IOException {
        Samples.write(folder, Format.NGINX, LINK);
        Files.writeString(folder.resolve("notes.txt"), "mine");

        Samples.write(folder, Format.CADDY, LINK);

        assertThat(folder.resolve("waymark.conf")).doesNotExist();
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
    }

    @Test
    void someoneElsesFileIsNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("README.md"), "mine");

        assertThatThrownBy(() -> Samples.write(folder, Format.NGINX, LINK))
                .hasMessageContaining("README.md would be overwritten");
        assertThat(folder.toFile().list()).containsExactly("README.md");
    }

    @Test
    void aFailureLeavesTheEarlierArchiveWhole() throws IOException {
        Samples.write(folder, Format.NGINX, LINK);

        assertThatThrownBy(() -> Samples.write(folder, Format.NGINX, link("x", "https://example.org/\nreturn 200;")))
                .hasMessageContaining("go.example/x");
        assertThat(Samples.rowsOf(folder)).containsExactly(LINK);
    }

    @Test
    void anInterruptedReplacementIsFinishedOnOpening() throws IOException {
        ArchivedLink newer = link("new", "https://example.org/new");
        Samples.write(folder, Format.NGINX, LINK);
        Samples.write(folder.resolve(".ready"), Format.NGINX, newer);
        Files.move(
                folder.resolve(".ready/waymark.conf"),
                folder.resolve("waymark.conf"),
                StandardCopyOption.REPLACE_EXISTING);

        assertThat(Samples.rowsOf(folder)).containsExactly(newer);
    }

    @Test
    void aZipThatWasCutOffIsNoArchive() throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        ArchiveZip.pack(Samples.write(folder.resolve("whole"), Format.NGINX, LINK), zip);

        assertThat(ArchiveZip.unpack(new ByteArrayInputStream(zip.toByteArray()), folder.resolve("copy"))
                        .manifest()
                        .links())
                .isOne();
        assertThatThrownBy(() -> ArchiveZip.unpack(
                        new ByteArrayInputStream(zip.toByteArray(), 0, zip.size() / 2), folder.resolve("cut")))
                .isInstanceOfAny(EOFException.class, InvalidInputException.class);
    }

    @Test
    void aNameOutsideTheFolderIsRefused() {
        assertThatThrownBy(() -> Manifest.inside(folder, "../other")).hasMessageContaining("outside its folder");
    }
}

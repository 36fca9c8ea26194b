package io.waymark.archive.format;

import static io.waymark.archive.Samples.NOW;
import static io.waymark.archive.Samples.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.archive.Samples;
import io.waymark.archive.folder.Archive;
import io.waymark.core.link.ArchivedLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticHostsTest {
    private static final ArchivedLink[] LINKS = {
        link("a*:b", "https://example.org/a,b|c?x=1", "forwardQuery", true),
        link("gone", null, "status", "deleted"),
        link("listed", "https://bad.example/", "listed", true),
        link("mail", "mailto:team@example.org"),
        link("Menü", "https://example.org/m", "caseSensitive", false, "expiresAt", NOW.plusSeconds(60))
    };

    @TempDir
    Path folder;

    @Test
    void cloudflareGetsABulkListAndEveryDifferenceIsNamed() throws IOException {
        Samples.write(folder, Format.CLOUDFLARE, LINKS);

        assertThat(lines("bulk-redirects.csv"))
                .containsExactly(
                        "go.example/a%2A%3Ab,\"https://example.org/a,b|c?x=1\",302,FALSE",
                        "go.example/Men%C3%BC,https://example.org/m,302,FALSE");
        assertThat(differences())
                .containsExactly(
                        "a*:b query-lost",
                        "gone no-page",
                        "listed no-page",
                        "mail dropped-unsupported",
                        "Menü one-spelling",
                        "Menü outlives-expiry");
    }

    @Test
    void netlifyKeepsThePagesAndReadsNoCodeAsAPattern() throws IOException {
        Samples.write(folder, Format.NETLIFY, LINKS);

        assertThat(lines("sites/go.example/_redirects"))
                .containsExactly(
                        "/a%2A%3Ab https://example.org/a,b|c?x=1 302!", "/gone /pages/gone.html 410!",
                        "/listed /pages/warning.html 403!", "/Men%C3%BC https://example.org/m 302!");
        assertThat(folder.resolve("sites/go.example/404.html")).exists();
        assertThat(differences()).contains("Menü query-added");
    }

    @Test
    void beaconEscapesBarsAndPublishesNoWithdrawnDestination() throws IOException {
        Samples.write(folder, Format.BEACON, LINKS);

        assertThat(lines("beacon/go.example.txt"))
                .containsExactly(
                        "#FORMAT: BEACON",
                        "#PREFIX: https://go.example/",
                        "#TIMESTAMP: 2030-03-01T12:00:00Z",
                        "",
                        "a*:b|https://example.org/a,b%7Cc?x=1",
                        "mail||mailto:team@example.org",
                        "Menü|https://example.org/m");
    }

    @Test
    void s3ShowsAPageWhereItCannotRedirect() throws IOException {
        Samples.write(folder, Format.S3, LINKS);

        assertThat(differences())
                .contains("gone page-with-200", "mail page-for-redirect")
                .noneMatch(line -> line.contains("dropped"));
        assertThat(folder.resolve(WebsiteObject.FILE)).content().doesNotContain("bad.example");
    }

    @ParameterizedTest
    @CsvSource({"pages/other.html,pages/not-found.html", "pages/not-found.html,.well-known/not-found.html"})
    void noLinkBecomesTheErrorPageOfABucket(String code, String errorKey) throws IOException {
        Samples.write(folder, Format.S3, link(code, "https://example.org/"));

        assertThat(folder.resolve(WebsiteObject.CONFIGURATION_FILE)).content().contains('"' + errorKey + '"');
        assertThat(folder.resolve(WebsiteObject.FILE)).content().contains(code).doesNotContain(errorKey);
    }

    @ParameterizedTest
    @CsvSource({"S3,302", "CLOUDFLARE,301", "NETLIFY,308", "CLOUDFLARE_PAGES,301"})
    void aPermanentRedirectWithNoTimeLimitNeedsConsent(Format format, int status) {
        assertThatThrownBy(() -> Archive.write(
                        Samples.contents(status, LINKS), TargetOptions.standard(format, false, true), NOW, folder))
                .hasMessageContaining("--allow-permanent");
    }

    @Test
    void noLinkIsDroppedUnasked() throws IOException {
        ArchivedLink[] many = IntStream.range(0, 2_001)
                .mapToObj(i -> link("c%04d".formatted(i), "https://example.org/?" + i))
                .toArray(ArchivedLink[]::new);

        assertThatThrownBy(() -> Archive.write(
                        Samples.contents(302, many),
                        TargetOptions.standard(Format.CLOUDFLARE_PAGES, false, false),
                        NOW,
                        folder))
                .hasMessageContainingAll("go.example/c2000", "takes no more rules. Links: 1.", "--allow-dropped");
        assertThat(folder).isEmptyDirectory();

        Samples.write(folder, Format.CLOUDFLARE_PAGES, many);
        assertThat(lines("sites/go.example/_redirects")).hasSize(2_000);
        assertThat(differences()).containsExactly("c2000 dropped-over-limit");
    }

    @Test
    void cloudflarePagesWouldSkipALongLine() throws IOException {
        Samples.write(folder, Format.CLOUDFLARE_PAGES, link("long", "https://example.org/" + "x".repeat(1_000)));

        assertThat(differences()).containsExactly("long dropped-unsupported");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "65536", "80; include x", "host:80"})
    void aPortIsOnlyEverAPort(String listen) {
        assertThatThrownBy(
                        () -> new TargetOptions(Format.NGINX, listen, null, "/log", "/etc", null, null, false, false))
                .hasMessageContaining("is not a port");
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(folder.resolve(file));
    }

    private List<String> differences() throws IOException {
        return lines(Differences.FILE).stream()
                .skip(1)
                .map(line -> line.split(","))
                .map(cells -> cells[1] + " " + cells[2])
                .toList();
    }
}

package io.waymark.cli.transfer;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import io.waymark.cli.remote.Expiry;
import io.waymark.contract.link.NewLink;
import io.waymark.contract.link.NewLinkBuilder;
import io.waymark.core.url.PathSegment;
import io.waymark.tabular.Header;
import io.waymark.tabular.TableReader;
import io.waymark.tabular.TableRow;
import io.waymark.tabular.links.RecipientColumns;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a row of a batch becomes a link. */
final class BatchOptions {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]+)}");

    @Option(
            names = "--url",
            description = "The destination of every row. {Column} stands for that row's cell, escaped.")
    private @Nullable String url;

    @Option(names = "--url-column", paramLabel = "NAME", description = "The column with destinations. Default: url.")
    private @Nullable String urlColumn;

    @Option(
            names = "--id-column",
            paramLabel = "NAME",
            description = "The column with your id for each link. Default: id, or one such as customerId.")
    private @Nullable String idColumn;

    @Option(
            names = "--code-column",
            paramLabel = "NAME",
            description = "The column with codes of your own. An empty cell gets a generated one.")
    private @Nullable String codeColumn;

    @Option(names = "--campaign", description = "The campaign. Its links count as one for each recipient.")
    private @Nullable String campaign;

    @Option(names = "--domain", description = "A verified or shared domain.")
    private @Nullable String domain;

    @Option(names = "--expires", paramLabel = "WHEN", description = Expiry.HELP)
    private @Nullable String expires;

    @Option(
            names = "--one-each",
            description = "An id that has a link in the campaign keeps it, so a corrected file can be sent whole.")
    private boolean oneEach;

    boolean oneEach() {
        return oneEach;
    }

    TableReader open(Path file) throws IOException {
        List<String> named = Stream.concat(placeholders(), Stream.of(urlColumn, idColumn, codeColumn))
                .filter(Objects::nonNull)
                .toList();
        boolean needsUrl = url == null && urlColumn == null;
        if (!needsUrl && named.isEmpty()) {
            return TableReader.open(
                    file, RecipientColumns::anyIn, "a column named id, email or phone (or give --id-column)");
        }
        String wanted = Stream.concat(
                        needsUrl ? Stream.of("a url column (or give --url or --url-column)") : Stream.empty(),
                        named.stream().map(name -> "the column '" + name + "'"))
                .collect(Collectors.joining(" and "));
        Predicate<Header> isHeader = header -> named.stream().allMatch(header::has)
                && (!needsUrl || RecipientColumns.URL.stream().anyMatch(header::has));
        return TableReader.open(file, isHeader, wanted);
    }

    /** A duration counts from {@code start}, so that a resumed batch repeats its requests exactly. */
    Function<TableRow, NewLink> links(Header header, Instant start) {
        int destination = url == null ? header.find(urlColumn == null ? RecipientColumns.URL : List.of(urlColumn)) : -1;
        int id = header.find(idColumn == null ? RecipientColumns.ID : List.of(idColumn));
        int code = codeColumn == null ? -1 : header.find(List.of(codeColumn));
        Map<String, Integer> columns = columnsOf(header);
        String expiresAt = expires == null ? null : Expiry.resolve("--expires", expires, start);
        return row -> NewLinkBuilder.builder()
                .url(url == null ? row.cell(destination) : filled(url, columns, row))
                .externalId(Strings.emptyToNull(row.cell(id).strip()))
                .code(Strings.emptyToNull(row.cell(code).strip()))
                .domain(domain)
                .expiresAt(expiresAt)
                .build();
    }

    /** Why a row can have no link, if it can't. */
    Function<TableRow, Optional<String>> faults(Header header) {
        Map<String, Integer> columns = columnsOf(header);
        return row -> placeholders()
                .filter(name -> row.cell(requireNonNull(columns.get(name))).isBlank())
                .findFirst()
                .map(name -> "The column '" + name + "' is empty, and the destination needs it.");
    }

    private Map<String, Integer> columnsOf(Header header) {
        return placeholders().distinct().collect(Collectors.toMap(name -> name, name -> header.find(List.of(name))));
    }

    @Nullable
    String campaign() {
        return campaign;
    }

    /** Differs whenever the requests would. */
    String fingerprint() {
        return Arrays.asList(url, urlColumn, idColumn, codeColumn, campaign, domain, expires)
                + (oneEach ? " one each" : "");
    }

    private Stream<String> placeholders() {
        return PLACEHOLDER.matcher(Strings.nullToEmpty(url)).results().map(found -> found.group(1));
    }

    private static String filled(String template, Map<String, Integer> columns, TableRow row) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> PathSegment.encode(
                        row.cell(requireNonNull(columns.get(found.group(1)))).strip()));
    }
}

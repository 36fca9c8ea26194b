package io.waymark.cli.importing;

import io.waymark.cli.transfer.UserFiles;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.FileKind;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.LinkFile;
import io.waymark.tabular.links.Placement;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where the links come from, and where they go. An import and its check take the same. */
final class SourceOptions {
    enum From {
        SHLINK,
        YOURLS
    }

    private static final String KEY_VARIABLE = "SHLINK_API_KEY";

    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A CSV, Excel or JSON file, a dump of YOURLS or, with --from shlink, that server's address.")
    private @Nullable String location;

    @Option(
            names = "--from",
            description = "shlink reads a running server, with the key in $" + KEY_VARIABLE
                    + ". yourls reads a dump of its database.")
    private @Nullable From from;

    @Option(
            names = "--domain",
            description = "Put every row on this domain. With example.org/s, a bare code goes below that folder.")
    private @Nullable String domain;

    @Option(
            names = "--columns",
            paramLabel = "MAP",
            description = "Name the file's columns: field:Column, with commas between.")
    private @Nullable String columns;

    /** The caller closes it. */
    Source open() throws IOException {
        if (location == null) {
            throw new InvalidInputException("SOURCE", "Name a file or, with --from shlink, a server.");
        }
        if (from == From.SHLINK) {
            return ShlinkSource.at(
                    location,
                    Input.field(KEY_VARIABLE, System.getenv(KEY_VARIABLE))
                            .requiredLine(200)
                            .strip(),
                    placement());
        }
        Path path = UserFiles.readable(Path.of(location));
        FileKind kind = FileKind.of(path);
        LinkFile file = new LinkFile(
                path,
                kind == FileKind.TEXT && UserFiles.isNamedAsJson(path) ? FileKind.JSON : kind,
                ImportField.parseMap(columns));
        if (from == From.YOURLS && (kind == FileKind.TEXT || kind == FileKind.JSON || kind == FileKind.WORKBOOK)) {
            throw new InvalidInputException(
                    "--from", "The file is not a dump by mysqldump or phpMyAdmin. For a table, leave this option out.");
        }
        return kind == FileKind.SQL ? new YourlsDump(file, placement()) : () -> file;
    }

    Placement placement() {
        return Placement.parse(domain);
    }

    @Nullable
    String domain() {
        return domain;
    }
}

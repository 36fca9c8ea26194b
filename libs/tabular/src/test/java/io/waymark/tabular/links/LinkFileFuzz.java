package io.waymark.tabular.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A file of links is read or refused with a message, whatever it holds and whichever format it is taken for. */
public final class LinkFileFuzz {
    /** What makes a file pass for each format, so that the fuzzer need not find it. */
    private static final List<String> STARTS = List.of(
            "",
            "code,url,expires\n",
            "[{\"code\": \"a\", \"url\": ",
            "-- MariaDB dump\nINSERT INTO `t` (`keyword`, `url`) VALUES ");

    private static final Path FILE =
            Path.of("target", "fuzz-links-" + ProcessHandle.current().pid());

    private LinkFileFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        for (String start : STARTS) {
            Files.write(FILE, Bytes.concat(start.getBytes(UTF_8), input));
            try {
                Chains chains = new Chains(Placement.parse(null), "go.example");
                LinkFile.of(FILE, Map.of()).survey(row -> {
                    chains.note(row);
                    LinkState.isPlain(row);
                });
            } catch (InvalidInputException refused) {
                // As documented.
            }
        }
    }
}

package io.waymark.archive.format;

import static java.util.Objects.requireNonNull;

import io.waymark.archive.answer.Answer;
import io.waymark.archive.table.Source;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Writes one file for each domain, from links that come sorted by domain. */
final class DomainFiles {
    private DomainFiles() {}

    /** Opens a domain's file and writes its head. */
    @FunctionalInterface
    interface Opener {
        Writer open(String domain) throws IOException;
    }

    /** {@code line} gives a link's line with its end, or nothing. */
    static void write(Source<Answer> links, Opener opener, Function<Answer, String> line) throws IOException {
        AtomicReference<String> domain = new AtomicReference<>();
        AtomicReference<Writer> file = new AtomicReference<>(Writer.nullWriter());
        try {
            links.forEach(link -> {
                if (!link.domain().equals(domain.getAndSet(link.domain()))) {
                    file.getAndSet(opener.open(link.domain())).close();
                }
                requireNonNull(file.get()).write(line.apply(link));
            });
        } finally {
            requireNonNull(file.get()).close();
        }
    }
}

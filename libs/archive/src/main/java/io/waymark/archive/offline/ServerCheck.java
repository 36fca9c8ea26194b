package io.waymark.archive.offline;

import com.google.common.base.Strings;
import io.waymark.archive.answer.Answer;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.outbound.OutboundHttp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Asks a server for every link of an archive, and compares the answers. It follows no redirect. */
public final class ServerCheck {
    private static final int AT_ONCE = 8;
    private static final int SHOWN = 20;

    /** {@code examples} describes the first few that were wrong. */
    public record Result(long checked, long wrong, List<String> examples) {}

    private final Archive archive;
    private final Clock clock;
    private final OutboundHttp http = new OutboundHttp(Duration.ofSeconds(20));
    private final @Nullable URI server;
    private final List<String> examples = new ArrayList<>();
    private long checked;
    private long wrong;

    /** {@code server} is asked for every domain, over plain HTTP. With null, each domain is asked itself, over HTTPS. */
    public ServerCheck(Archive archive, @Nullable URI server, Clock clock) {
        if (server != null && (!"http".equals(server.getScheme()) || server.getHost() == null)) {
            throw new InvalidInputException(
                    "against", "'" + server + "' is not an address such as http://127.0.0.1:8080.");
        }
        this.archive = archive;
        this.clock = clock;
        this.server = server;
    }

    public Result run() throws IOException {
        Deque<Runnable> pending = new ArrayDeque<>();
        archive.rows().forEach(row -> {
            if (pending.size() == AT_ONCE) {
                pending.remove().run();
            }
            Answer link = Answer.of(row, clock.instant());
            String origin = server == null ? "https://" + link.domain() : "http://" + server.getRawAuthority();
            CompletableFuture<OutboundHttp.Reply> response = http.send(new Request.Builder()
                    .url(origin + link.path())
                    .header("Host", link.domain())
                    .header("User-Agent", "waymark-archive-check (bot)")
                    .build());
            pending.add(() -> compare(link, waitFor(response, link)));
        });
        pending.forEach(Runnable::run);
        return new Result(checked, wrong, examples);
    }

    private static OutboundHttp.Reply waitFor(CompletableFuture<OutboundHttp.Reply> response, Answer link) {
        try {
            return response.join();
        } catch (CompletionException failed) {
            throw new UncheckedIOException(new IOException(
                    "The server gave no answer for " + link.domain() + link.path() + ": " + failed.getCause(), failed));
        }
    }

    private void compare(Answer link, OutboundHttp.Reply response) {
        ArchivedSite site = archive.manifest().site();
        boolean redirects = link.outcome() == Answer.Outcome.REDIRECT;
        List<String> faults = new ArrayList<>();
        expect(
                "Location",
                redirects ? link.url() : "",
                Strings.nullToEmpty(response.headers().get("Location")),
                faults);
        if (archive.manifest().options().format().answersExactly()) {
            expect("status", String.valueOf(link.status(site)), String.valueOf(response.status()), faults);
            expect(
                    "Cache-Control",
                    redirects ? site.cacheControl() : Plan.NO_STORE,
                    Strings.nullToEmpty(response.headers().get("Cache-Control")),
                    faults);
        }
        checked++;
        if (!faults.isEmpty() && wrong++ < SHOWN) {
            examples.add(link.domain() + link.path() + ": " + String.join("; ", faults));
        }
    }

    private static void expect(String what, String expected, String found, List<String> faults) {
        if (!expected.equals(found)) {
            faults.add(what + " is '" + found + "', not '" + expected + "'");
        }
    }
}

package io.waymark.archive.offline;

import io.waymark.archive.answer.Answer;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.archive.folder.Archive;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Asks a server for every link of an archive, and compares the answers. It follows no redirect. */
public final class ServerCheck {
    private static final int AT_ONCE = 8;
    private static final int SHOWN = 20;
    private static final Duration DEADLINE = Duration.ofSeconds(10);

    /** {@code examples} describes the first few that were wrong. */
    public record Result(long checked, long wrong, List<String> examples) {}

    private final Archive archive;
    private final Clock clock;
    private final HttpClient http;
    private final String scheme;
    private final List<String> examples = new ArrayList<>();
    private long checked;
    private long wrong;

    /** {@code server} is asked for every domain, over plain HTTP. With null, each domain is asked itself, over HTTPS. */
    public ServerCheck(Archive archive, @Nullable URI server, Clock clock) {
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(DEADLINE);
        if (server != null) {
            if (!"http".equals(server.getScheme()) || server.getHost() == null) {
                throw new InvalidInputException(
                        "against", "'" + server + "' is not an address such as http://127.0.0.1:8080.");
            }
            // Speaking to it as to a proxy is how this client sends another Host than the one it connects to.
            client.proxy(ProxySelector.of(
                    new InetSocketAddress(server.getHost(), server.getPort() < 0 ? 80 : server.getPort())));
        }
        this.archive = archive;
        this.clock = clock;
        this.http = client.build();
        this.scheme = server == null ? "https://" : "http://";
    }

    public Result run() throws IOException {
        Deque<Runnable> pending = new ArrayDeque<>();
        archive.rows().forEach(row -> {
            if (pending.size() == AT_ONCE) {
                pending.remove().run();
            }
            Answer link = Answer.of(row, clock.instant());
            HttpRequest request = HttpRequest.newBuilder(URI.create(scheme + link.domain() + link.path()))
                    .header("User-Agent", "waymark-archive-check (bot)")
                    .timeout(DEADLINE)
                    .build();
            CompletableFuture<HttpResponse<Void>> response =
                    http.sendAsync(request, HttpResponse.BodyHandlers.discarding());
            pending.add(() -> compare(link, waitFor(response, link)));
        });
        pending.forEach(Runnable::run);
        return new Result(checked, wrong, examples);
    }

    private static HttpResponse<Void> waitFor(CompletableFuture<HttpResponse<Void>> response, Answer link) {
        try {
            return response.orTimeout(2 * DEADLINE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException failed) {
            throw new UncheckedIOException(new IOException(
                    "The server gave no answer for " + link.domain() + link.path() + ": " + failed.getCause(), failed));
        }
    }

    private void compare(Answer link, HttpResponse<Void> response) {
        ArchivedSite site = archive.manifest().site();
        boolean redirects = link.outcome() == ServedLink.Outcome.REDIRECT;
        List<String> faults = new ArrayList<>();
        expect(
                "Location",
                redirects ? link.url() : "",
                response.headers().firstValue("Location").orElse(""),
                faults);
        if (archive.manifest().options().format().answersExactly()) {
            expect("status", String.valueOf(link.status(site)), String.valueOf(response.statusCode()), faults);
            expect(
                    "Cache-Control",
                    redirects ? site.cacheControl() : Plan.NO_STORE,
                    response.headers().firstValue("Cache-Control").orElse(""),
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

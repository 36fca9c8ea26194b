package io.waymark.tools.bench;

import com.google.common.util.concurrent.Uninterruptibles;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A viral link with five rules and a split, and a flood of password guesses, each against a plain link in the same run. */
final class DecidingLinks implements Scenario {
    private static final String URL = "https://example.org/a/page/of/ordinary/length?with=a&query=too";
    private static final int CROWD = 1_000;
    private static final int LOCKED_LINKS = 200;

    /** Nobody meets a rule, so every visit tries all five and then takes the split. */
    private static final List<Map<String, ?>> CONDITIONS = List.of(
            Map.of("device", List.of("ios")),
            Map.of("language", List.of("de", "fr")),
            Map.of("browser", List.of("opera")),
            Map.of("network", List.of("192.0.2.0/24")),
            Map.of("country", List.of("NZ", "AU")));

    private static final String VISITORS = """
            local requests, at = {}, 0
            init = function()
              for i = 1, %d do
                wrk.headers["User-Agent"] = "Mozilla/5.0 (Linux; Android 14; Model" .. i .. ") AppleWebKit/537.36 (KHTML, like Gecko) Chrome/138.0.0.0 Mobile Safari/537.36"
                wrk.headers["X-Forwarded-For"] = "198.18." .. (i %% 250) .. "." .. (1 + math.floor(i / 250))
                requests[i] = wrk.format()
              end
            end
            request = function() at = at %% #requests + 1 return requests[at] end
            """.formatted(CROWD);

    /** From ever new addresses to many links, so that no limit spares the hashing. */
    private static final String GUESSES = """
            local at = 0
            request = function()
              at = at + 1
              local from = "198.19." .. (math.floor(at / 250) %% 250) .. "." .. (at %% 250)
              return wrk.format("POST", "/locked" .. (at %% %d), {["X-Forwarded-For"] = from}, "password=guess" .. at)
            end
            delay = function() return 50 end
            """.formatted(LOCKED_LINKS);

    @Override
    public String name() {
        return "deciding";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Map<String, String> settings = new HashMap<>(EveryFeature.SETTINGS);
        settings.put("WAYMARK_CLICKS_COUNTRY_HEADER", "CF-IPCountry");
        Path visitors = Files.writeString(Files.createTempFile("visitors", ".lua"), VISITORS);
        Path guesses = Files.writeString(Files.createTempFile("guesses", ".lua"), GUESSES);
        try (Subject waymark = bench.install(settings)) {
            ServiceProcess create = waymark.start(Service.CREATE);
            makeLinks(waymark);
            create.stop();
            EveryFeature.publishBlocklist(waymark, bench.links());
            ServiceProcess redirect = waymark.start(Service.REDIRECT, Rounds.REDIRECT_JVM);
            Function<String, Supplier<Wrk.Result>> crowd =
                    code -> () -> EveryFeature.visits(redirect.url() + "/" + code)
                            .with("-H", "CF-IPCountry: GB", "-s", visitors.toString())
                            .run(bench.duration())
                            .requireNoErrors();
            Supplier<Wrk.Result> plain = crowd.apply("plain");
            Supplier<Wrk.Result> deciding = crowd.apply("deciding");
            Rounds.requireLocation(redirect, "deciding", URL + "&side");
            HotLink.warmUp(() -> {
                plain.get().requireNoErrors();
                return deciding.get();
            });
            bench.report()
                    .atLeast("five rules and a split: share of a plain link's rate", shareOf(plain, deciding), 0.8);

            Wrk flood = Wrk.of(redirect.url()).with("-s", guesses.toString(), "--timeout", "20s");
            // Of all rounds: in a short one, every guess may wait behind those of the round before.
            DoubleAdder guessed = new DoubleAdder();
            double share = shareOf(plain, () -> {
                CompletableFuture<Wrk.Result> guessing =
                        CompletableFuture.supplyAsync(() -> flood.run(bench.duration()));
                Wrk.Result beside = plain.get();
                guessed.add(guessing.join().perSecond());
                // The guesses that still wait are hashed before the next round, and so don't slow it.
                Wait.until(Duration.ofSeconds(20), () -> isIdle(redirect));
                return beside;
            });
            if (redirect.metric("waymark_redirect_answers_total", "outcome=form") == 0 || guessed.sum() == 0) {
                throw new StackException("No guess was answered. See " + redirect.logFile());
            }
            bench.report().atLeast("a plain link in a flood of guesses: share of its rate", share, 0.7);
            bench.report().figure("  guesses a second", guessed.sum() / Rounds.COUNT);
        } finally {
            Files.delete(visitors);
            Files.delete(guesses);
        }
    }

    private static void makeLinks(Subject waymark) throws IOException {
        waymark.post("/api/v1/links", Map.of("url", URL, "code", "plain"));
        waymark.post(
                "/api/v1/links",
                Map.of(
                        "url",
                        URL,
                        "code",
                        "deciding",
                        "rules",
                        CONDITIONS.stream()
                                .map(when -> Map.of(
                                        "when",
                                        when,
                                        "url",
                                        URL + "&" + when.keySet().iterator().next()))
                                .toList(),
                        "split",
                        Stream.of("a", "b")
                                .map(name -> Map.of("name", name, "url", URL + "&side", "weight", 1))
                                .toList()));
        waymark.post(
                "/api/v1/links/batch",
                Map.of(
                        "links",
                        IntStream.range(0, LOCKED_LINKS)
                                .mapToObj(i -> Map.of("url", URL, "code", "locked" + i, "password", "right"))
                                .toList()));
    }

    private static boolean isIdle(ServiceProcess redirect) {
        Duration before = redirect.cpuTime();
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
        return redirect.cpuTime().minus(before).toMillis() < 50;
    }

    /** The median of runs in pairs. */
    private static double shareOf(Supplier<Wrk.Result> baseline, Supplier<Wrk.Result> measured) {
        return DoubleStream.generate(
                        () -> 1 / baseline.get().perSecond() * measured.get().perSecond())
                .limit(Rounds.COUNT)
                .sorted()
                .toArray()[Rounds.COUNT / 2];
    }
}

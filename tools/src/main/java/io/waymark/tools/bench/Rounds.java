package io.waymark.tools.bench;

import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Runs of load on the redirect service, each beside a run on nginx, so that the machine's noise hits both alike. */
final class Rounds {
    static final int COUNT = 3;

    static final String[] REDIRECT_JVM = {"-Xms256m", "-Xmx256m"};

    private record Round(Wrk.Result ours, Wrk.Result nginx, double cpuMicros, double allocatedBytes) {}

    private final Bench bench;
    private final ServiceProcess redirect;
    private final List<Round> rounds = new ArrayList<>();

    Rounds(Bench bench, ServiceProcess redirect) {
        this.bench = bench;
        this.redirect = redirect;
    }

    static Rounds of(Bench bench, ServiceProcess redirect, Supplier<Wrk.Result> load) throws IOException {
        Rounds rounds = new Rounds(bench, redirect);
        for (int round = 0; round < COUNT; round++) {
            rounds.add(load);
        }
        return rounds;
    }

    /** Fails unless every request was redirected and none of their clicks was dropped. */
    void add(Supplier<Wrk.Result> load) throws IOException {
        double redirected = redirect.metric("waymark_redirect_answers_total", "outcome=redirect");
        double allocated = redirect.metric("jvm_gc_memory_allocated_bytes_total");
        Duration cpu = redirect.cpuTime();
        Wrk.Result ours = load.get().requireNoErrors();
        cpu = redirect.cpuTime().minus(cpu);
        allocated = redirect.metric("jvm_gc_memory_allocated_bytes_total") - allocated;
        redirected = redirect.metric("waymark_redirect_answers_total", "outcome=redirect") - redirected;
        if (redirected < ours.requests() || redirect.metric("waymark_clicks_lost_total") > 0) {
            throw new StackException("Not every request was redirected and recorded. See " + redirect.logFile());
        }
        Wrk.Result bare = bench.onBareNginx(EveryFeature::visits);
        rounds.add(new Round(ours, bare, cpu.toNanos() / 1e3 / redirected, allocated / redirected));
    }

    double shareOfNginx() {
        return median(round -> round.ours.perSecond() / round.nginx.perSecond());
    }

    double p99OverNginx() {
        return median(round -> round.ours.p99Millis() / round.nginx.p99Millis());
    }

    void report(String workload, double target) {
        bench.report().atLeast(workload + ": share of nginx", shareOfNginx(), target);
        reportCosts();
    }

    void report(String workload) {
        bench.report().figure(workload + ": share of nginx", shareOfNginx());
        reportCosts();
    }

    private void reportCosts() {
        Report report = bench.report();
        report.figure("  redirects a second", median(round -> round.ours.perSecond()));
        report.figure("  nginx's, a second", median(round -> round.nginx.perSecond()));
        report.figure("  99th percentile, ms", median(round -> round.ours.p99Millis()));
        report.figure("  the service's CPU time a redirect, microseconds", median(Round::cpuMicros));
        report.figure("  allocated a redirect, bytes", median(Round::allocatedBytes));
    }

    static void requireLocation(ServiceProcess redirect, String code, String url)
            throws IOException, InterruptedException {
        HttpResponse<Void> answer = HttpClient.newHttpClient()
                .send(Http.request(redirect.url() + "/" + code).build(), HttpResponse.BodyHandlers.discarding());
        if (answer.statusCode() != 302
                || !answer.headers().allValues("Location").equals(List.of(url))) {
            throw new StackException(code + " answered " + answer.statusCode() + " "
                    + answer.headers().map() + ", not a redirect to " + url);
        }
    }

    static void requireAllClicksShipped(ServiceProcess redirect) {
        if (!Wait.until(
                Duration.ofMinutes(2),
                () -> redirect.metric("waymark_clicks_shipped_total")
                        >= redirect.metric("waymark_redirect_answers_total", "outcome=redirect"))) {
            throw new StackException("Not every click has left the spool. See " + redirect.logFile());
        }
    }

    private double median(ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).sorted().toArray()[rounds.size() / 2];
    }
}

package io.waymark.tools.bench;

import io.waymark.core.input.InvalidInputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "bench", description = "Measures speed and memory on a throw-away installation. Needs wrk and nginx.")
public final class BenchCommand implements Callable<Integer> {
    private static final List<Scenario> SCENARIOS = List.of(
            new LargeBlocklist(),
            new BatchCreation(),
            new InterruptedBatch(),
            new ClickBacklog(),
            new ExactClicks(),
            new StatsRange(),
            new Archiving(),
            new HotLink(),
            new DecidingLinks(),
            new WebhookDelivery(),
            new ColdLinks(),
            new LargeTable(),
            new Withdrawal(),
            new OneProcess(),
            new LaterStart());

    @Parameters(
            paramLabel = "SCENARIO",
            completionCandidates = Names.class,
            description = "Any of: ${COMPLETION-CANDIDATES}. By default, all but start.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--links", description = "How many links or rows a scenario works on (default: ${DEFAULT-VALUE}).")
    private int links = 1_000_000;

    @Option(names = "--seconds", description = "How long each run of wrk lasts (default: ${DEFAULT-VALUE}).")
    private int seconds = 10;

    @Option(names = "--strict", description = "Fail if a target is missed.")
    private boolean strict;

    @Override
    public Integer call() throws Exception {
        List<Scenario> chosen = names.isEmpty()
                ? SCENARIOS.stream()
                        .filter(scenario -> !(scenario instanceof LaterStart))
                        .toList()
                : names.stream().map(BenchCommand::scenario).toList();
        if (links < 1 || seconds < 1) {
            throw new InvalidInputException(links < 1 ? "--links" : "--seconds", "Use 1 or more.");
        }
        Bench bench = new Bench(links, Duration.ofSeconds(seconds));
        try {
            for (Scenario scenario : chosen) {
                System.err.println("Running " + scenario.name());
                bench.report().begin(scenario.name());
                scenario.run(bench);
            }
        } finally {
            System.out.print(bench.report().table());
        }
        return strict && bench.report().missedATarget() ? 1 : 0;
    }

    private static Scenario scenario(String name) {
        return SCENARIOS.stream()
                .filter(scenario -> scenario.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "SCENARIO", "There is no '" + name + "'. Use any of: " + String.join(", ", new Names()) + "."));
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return SCENARIOS.stream().map(Scenario::name).iterator();
        }
    }
}

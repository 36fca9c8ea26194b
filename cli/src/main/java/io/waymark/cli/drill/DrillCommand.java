package io.waymark.cli.drill;

import io.waymark.cli.local.Checkout;
import io.waymark.core.input.InvalidInputException;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.ScratchServers;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "drill",
        description =
                "Stops, freezes and kills each server and service under traffic, on a throw-away installation, and checks that the promises held.",
        footer = {"%nExample:", "  waymark drill --seed 7 --faults 6"})
public final class DrillCommand implements Callable<Integer> {
    private static final int BREACHES_SHOWN = 5;
    private static final int MOST_FAULTS = 240;
    private static final int MOST_SEEDS = 100;
    private static final int LONGEST_SOAK_MINUTES = 240;

    @Option(names = "--seed", description = "Decides the faults and their order (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(
            names = "--seeds",
            description = "How many seeds to run, counting up, on one installation (default: ${DEFAULT-VALUE}).")
    private int seeds = 1;

    @Option(
            names = "--soak",
            paramLabel = "MINUTES",
            description = "Runs this long before the first fault, and watches memory, threads and files.")
    private int soakMinutes;

    @Option(
            names = "--faults",
            description = "How many, at about 12 s each (default: ${DEFAULT-VALUE}, which is each kind on each part).")
    private int faults = 24;

    @Option(
            names = "--sabotage",
            description = "Damage the installation on purpose. Then it succeeds only if every check fails.")
    private boolean sabotage;

    @Override
    public Integer call() throws SQLException {
        requireWithin("--faults", faults, 0, MOST_FAULTS);
        requireWithin("--seeds", seeds, 1, MOST_SEEDS);
        requireWithin("--soak", soakMinutes, 0, LONGEST_SOAK_MINUTES);
        Checkout checkout = Checkout.current();
        Folder folder = new Folder(checkout.root().resolve("target/drill"));
        Folder.list(folder.root()).forEach(earlier -> new Folder(earlier).killAll());
        Folder.delete(folder.root());
        checkout.build(Fleet.SERVICES, folder.log("build"), System.err::println);
        ScratchServers servers = ScratchServers.of(checkout.root(), new Folder(folder.data("servers")))
                .start();
        Installation installation = servers.install(
                folder.root(),
                Map.of(
                        "WAYMARK_POLICY_REVOCATION_DEADLINE",
                        Promises.DEADLINE_MILLIS + "ms",
                        "WAYMARK_SCANNERS_EXEMPT",
                        Part.HOST,
                        // So small that they are soon full: links are evicted, and a soak sees only leaks.
                        "WAYMARK_LOOKUP_CACHE_SIZE",
                        "1M",
                        "WAYMARK_SCAN_WATCHED_LINKS",
                        "1000"));
        Fleet fleet = new Fleet(installation);
        fleet.start();

        System.err.println("The logs are in " + installation.folder().root());

        boolean asExpected = true;
        for (int run = 0; run < seeds; run++) {
            System.out.println("Seed " + (seed + run));
            Soak soak = new Soak(fleet, Duration.ofMinutes(run == 0 ? soakMinutes : 0));
            asExpected &= report(new Drill(fleet, seed + run).run(soak, faults, sabotage));
        }
        return asExpected ? 0 : 1;
    }

    private boolean report(Map<String, List<String>> breaches) {
        breaches.forEach((promise, found) -> {
            System.out.println((found.isEmpty() ? "held    " : "BROKEN  ") + promise);
            found.stream().limit(BREACHES_SHOWN).forEach(breach -> System.out.println("          " + breach));
        });
        return breaches.values().stream().allMatch(found -> found.isEmpty() != sabotage);
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new InvalidInputException(option, "Use " + least + " to " + most + ".");
        }
    }
}

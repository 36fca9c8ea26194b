package io.waymark.tools.drill;

import io.waymark.cli.local.Checkout;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Policy;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.ScratchServers;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Faketime;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "drill",
        description =
                "Causes outages, wrong clocks, a flood and lost clicks under traffic, on a throw-away installation, and checks that the promises held.",
        footer = {"%nExamples:", "  waymark drill --seed 7 --faults 6", "  waymark drill --only flood,full-spool"})
public final class DrillCommand implements Callable<Integer> {
    private static final int BREACHES_SHOWN = 5;
    private static final int MOST_FAULTS = 240;
    private static final int MOST_SEEDS = 100;
    private static final int LONGEST_SOAK_MINUTES = 240;
    private static final String NO_QUOTA = "100000000";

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
            description =
                    "How many, at about 15 s each (default: one of each kind on each part, which is 28 in all, or 8 in one process).")
    private @Nullable Integer faults;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "KIND",
            description = "Only these kinds of fault: stop, freeze, kill, wrong-clock (which needs faketime), flood,"
                    + " deleted-topic, full-spool.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--sabotage",
            description = "Damage the installation on purpose. Then it succeeds only if every check fails.")
    private boolean sabotage;

    @Option(names = "--one-process", description = "Drill the server that `serve` runs, and not the split services.")
    private boolean oneProcess;

    @Override
    public Integer call() throws SQLException {
        if (faults != null) {
            requireWithin("--faults", faults, 0, MOST_FAULTS);
        }
        requireWithin("--seeds", seeds, 1, MOST_SEEDS);
        requireWithin("--soak", soakMinutes, 0, LONGEST_SOAK_MINUTES);
        List<Journal.Strike> kinds = kinds();
        Checkout checkout = Checkout.current();
        Folder folder = new Folder(checkout.root().resolve("target/drill"));
        Folder.list(folder.root()).forEach(earlier -> new Folder(earlier).killAll());
        Folder.delete(folder.root());
        checkout.build(shape(), Fleet.SERVICES, folder.log("build"), System.err::println);
        ScratchServers servers = ScratchServers.of(checkout.root(), new Folder(folder.data("servers")))
                .start();
        Installation installation = servers.install(
                shape(),
                folder.root(),
                Map.of(
                        "WAYMARK_POLICY_REVOCATION_DEADLINE",
                        Promises.DEADLINE_MILLIS + "ms",
                        "WAYMARK_SCANNERS_EXEMPT",
                        Part.HOST,
                        "WAYMARK_WEBHOOKS_ALLOWED_NETWORKS",
                        Part.HOST,
                        // A flood is to meet its workspace's share, and not the day's quota.
                        "WAYMARK_LIMITS_WORKSPACE_LINKS",
                        NO_QUOTA,
                        "WAYMARK_LIMITS_SOURCE_LINKS",
                        NO_QUOTA,
                        "WAYMARK_IMPORTS_DAILY_LINKS",
                        NO_QUOTA,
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
            asExpected &= report(new Drill(fleet, seed + run).run(soak, kinds, faults, sabotage));
        }
        return asExpected ? 0 : 1;
    }

    private Shape shape() {
        return oneProcess ? Shape.ONE_PROCESS : Shape.SPLIT;
    }

    private List<Journal.Strike> kinds() {
        List<Journal.Strike> kinds = new ArrayList<>(List.of(Journal.Strike.values()));
        if (oneProcess) {
            kinds.remove(Journal.Strike.DELETED_TOPIC);
            kinds.remove(Journal.Strike.FULL_SPOOL);
        }
        List<String> names = kinds.stream().map(Policy::spelling).toList();
        for (String name : only) {
            if (!names.contains(name)) {
                throw new InvalidInputException(
                        "--only", "'" + name + "' is no kind of fault. Use " + String.join(", ", names) + ".");
            }
        }
        if (!only.isEmpty()) {
            kinds.removeIf(kind -> !only.contains(Policy.spelling(kind)));
        }
        if (kinds.contains(Journal.Strike.WRONG_CLOCK)
                && Programs.find(Faketime.PROGRAM).isEmpty()) {
            if (!only.isEmpty()) {
                throw new InvalidInputException("--only", "wrong-clock needs faketime, which is not on the PATH.");
            }
            System.out.println("The wrong-clock fault is left out: it needs faketime, which is not on the PATH.");
            kinds.remove(Journal.Strike.WRONG_CLOCK);
        }
        return kinds;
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

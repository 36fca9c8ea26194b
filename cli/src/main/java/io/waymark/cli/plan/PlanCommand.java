package io.waymark.cli.plan;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import io.waymark.cli.local.LocalStack;
import io.waymark.core.capacity.Workload;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "plan",
        description = "Prints what follows from the policy in the WAYMARK_* variables. Fails if it is unsafe.")
public final class PlanCommand implements Callable<Integer> {
    private static final long MOST = 10_000_000_000L;

    @Spec
    private CommandSpec spec;

    @Option(
            names = {"--preset", "--env-file"},
            paramLabel = "NAME|FILE",
            description = "Start from internal, public or sms, or from a file of settings. Variables win over it.")
    private @Nullable String preset;

    @Option(
            names = "--from",
            paramLabel = "NAME|FILE",
            description =
                    "The policy until now, to flag what the change can't reach. By default, the local stack's, if it has run.")
    private @Nullable String from;

    @Option(names = "--daily-links", description = "Links made a day (default: ${DEFAULT-VALUE}).")
    private long dailyLinks = 10_000;

    @Option(
            names = "--viral-peak",
            description = "Clicks a second on one link (default: 10000, or 0 for per-recipient traffic).")
    private @Nullable Long viralPeak;

    @Option(
            names = "--send-size",
            description = "Links in the largest send (default: a day's links, or 0 for shared traffic).")
    private @Nullable Long sendSize;

    @Option(names = "--years", description = "How far ahead to look (default: ${DEFAULT-VALUE}).")
    private int years = 5;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        Map<String, String> variables =
                preset == null ? new HashMap<>() : EnvFile.read("--preset or --env-file", preset);
        variables.putAll(Maps.filterValues(System.getenv(), value -> !value.isBlank()));
        Forecast forecast = Forecast.of(
                variables, earlier(), workload(Policy.fromEnvironment(variables).traffic()));
        spec.commandLine()
                .getOut()
                .println(
                        json
                                ? new ObjectMapper()
                                        .writerWithDefaultPrettyPrinter()
                                        .writeValueAsString(forecast)
                                : ForecastText.of(forecast));
        return 0;
    }

    private @Nullable Plan earlier() throws IOException {
        Optional<Map<String, String>> variables =
                from == null ? LocalStack.lastSettings() : Optional.of(EnvFile.read("--from", from));
        return variables.map(Policy::fromEnvironment).map(Plan::of).orElse(null);
    }

    private Workload workload(Policy.Traffic traffic) {
        return new Workload(
                within("--daily-links", dailyLinks, 1, MOST),
                within(
                        "--viral-peak",
                        requireNonNullElse(viralPeak, traffic == Policy.Traffic.PER_RECIPIENT ? 0L : 10_000L),
                        0,
                        MOST),
                within(
                        "--send-size",
                        requireNonNullElse(sendSize, traffic == Policy.Traffic.SHARED ? 0L : dailyLinks),
                        0,
                        MOST),
                (int) within("--years", years, 1, 100));
    }

    private static long within(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new InvalidInputException(option, "Use a number from " + least + " to " + most + ".");
        }
        return value;
    }
}

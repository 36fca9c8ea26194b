package io.waymark.tools.bench;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Load from wrk: one thread and 64 connections, with a browser's User-Agent. */
record Wrk(String url, List<String> options) {
    static Wrk of(String url) {
        return new Wrk(
                url,
                List.of(
                        "-t1",
                        "-c64",
                        "-H",
                        "User-Agent: Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"));
    }

    /** More of wrk's options, such as {@code "-s", script}. A later one wins. */
    Wrk with(String... more) {
        return new Wrk(url, Stream.concat(options.stream(), Stream.of(more)).toList());
    }

    Result run(Duration duration) {
        List<String> command =
                new ArrayList<>(List.of(Programs.require("wrk"), "--latency", "-d" + duration.toSeconds() + "s"));
        command.addAll(options);
        command.add(url);
        return Result.parse(Programs.run(new ProcessBuilder(command)));
    }

    /** {@code errors} counts socket errors and answers of 400 and above. */
    record Result(long requests, double perSecond, double p99Millis, long errors, String output) {
        private static final Map<String, Double> MILLIS_IN =
                Map.of("us", 0.001, "ms", 1.0, "s", 1_000.0, "m", 60_000.0);
        private static final Pattern ERRORS = Pattern.compile("(?:connect|read|write|timeout|3xx responses:) (\\d+)");

        static Result parse(String output) {
            MatchResult p99 = find("99%\\s+([\\d.]+)([a-z]+)", output);
            return new Result(
                    Long.parseLong(find("(\\d+) requests in", output).group(1)),
                    Double.parseDouble(
                            find("Requests/sec:\\s+([\\d.]+)", output).group(1)),
                    Double.parseDouble(p99.group(1)) * requireNonNull(MILLIS_IN.get(p99.group(2))),
                    ERRORS.matcher(output)
                            .results()
                            .mapToLong(count -> Long.parseLong(count.group(1)))
                            .sum(),
                    output);
        }

        /** A rate of failures is not a result. */
        Result requireNoErrors() {
            if (errors > 0) {
                throw new StackException(errors + " requests failed:\n" + output);
            }
            return this;
        }

        private static MatchResult find(String pattern, String output) {
            return Pattern.compile(pattern)
                    .matcher(output)
                    .results()
                    .findFirst()
                    .orElseThrow(() -> new StackException("wrk's output has no figures:\n" + output));
        }
    }
}

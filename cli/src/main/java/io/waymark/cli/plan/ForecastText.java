package io.waymark.cli.plan;

import com.google.common.base.Strings;
import io.waymark.core.capacity.Capacity;
import io.waymark.core.capacity.Guessing;
import io.waymark.core.capacity.Workload;
import io.waymark.core.input.Durations;
import java.time.Duration;
import java.util.Locale;

/** A forecast for a person to read. */
final class ForecastText {
    private final StringBuilder out = new StringBuilder();

    private ForecastText() {}

    static String of(Forecast forecast) {
        ForecastText text = new ForecastText();
        text.heading("Policy");
        forecast.policy().forEach(text::row);
        text.redirect(forecast);
        text.revocation(forecast.revocation());
        text.heading("Clicks");
        text.line(forecast.clicks());
        text.heading("While no blocklist is loaded");
        text.line(forecast.withoutBlocklist());
        text.capacity(forecast.workload(), forecast.guessing(), forecast.capacity());
        if (!forecast.warnings().isEmpty()) {
            text.heading("Take care");
            forecast.warnings().forEach(warning -> text.line("! " + warning));
        }
        return text.out.toString().strip();
    }

    private void redirect(Forecast forecast) {
        heading("Response");
        row("Status", String.valueOf(forecast.redirect().status()));
        row("Cache-Control", forecast.redirect().cacheControl());
        row("Deleted or expired", String.valueOf(forecast.redirect().goneStatus()));
        row("Looked up in", forecast.redirect().lookup());
    }

    private void revocation(Forecast.Revocation times) {
        heading(
                times.unlimited()
                        ? "A withdrawn link never stops for those who have followed it"
                        : "A withdrawn link stops within " + seconds(times.deadlineSeconds()));
        row("Waymark's own caches", seconds(times.serverSeconds()));
        row("CDN", times.unlimited() ? "no limit" : seconds(times.cdnSeconds()));
        row("Browser", times.unlimited() ? "no limit" : seconds(times.browserSeconds()));
        row("In transit", seconds(times.transitSeconds()));
        row("Worst case in a database outage", times.unlimited() ? "no limit" : seconds(times.outageSeconds()));
    }

    private void capacity(Workload load, Guessing guessing, Capacity capacity) {
        heading("Estimate after " + load.years() + (load.years() == 1 ? " year of " : " years of ")
                + number(load.dailyLinks()) + " links a day");
        row("Links", number(capacity.linksEver()) + ", of which " + number(capacity.liveLinks()) + " live");
        row("Code length", guessing.codeLength() + " symbols");
        row(
                "A guessed code hits",
                guessing.chance() >= 1
                        ? "always: codes can be counted through"
                        : String.format(Locale.ROOT, "1 in %,.0f", 1 / guessing.chance()));
        row("Storage for links", String.format(Locale.ROOT, "%,.1f GB", capacity.storageBytes() / 1e9));
        row(
                "Peak assumed",
                number(load.viralPeak()) + " clicks a second on one link; a send of " + number(load.sendSize()));
        row(
                "Lookups a second",
                number(capacity.peakLookupsPerSecond()) + ", of which "
                        + number(capacity.peakDatabaseLookupsPerSecond()) + " reach the database");
        row("Redirect replicas", capacity.redirectReplicas() + " of two cores, one of them spare");
    }

    private void heading(String heading) {
        out.append('\n').append(heading).append('\n');
    }

    private void row(String name, String value) {
        line(Strings.padEnd(name, 38, ' ') + value);
    }

    private void line(String line) {
        out.append("  ").append(line).append('\n');
    }

    private static String seconds(long seconds) {
        return Durations.format(Duration.ofSeconds(seconds));
    }

    private static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }
}

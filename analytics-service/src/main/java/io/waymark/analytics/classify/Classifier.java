package io.waymark.analytics.classify;

import com.google.common.base.CharMatcher;
import com.google.common.hash.HashFunction;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.quarkus.runtime.Startup;
import io.waymark.analytics.database.Epoch;
import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import io.waymark.core.input.Texts;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.routing.ConditionCheck;
import io.waymark.platform.SiteSettings;
import io.waymark.platform.location.GeoFile;
import io.waymark.platform.location.LocationSettings;
import io.waymark.platform.location.Place;
import io.waymark.platform.location.WatchedFile;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works out who made each click and where, then forgets the full address. */
@Singleton
@Startup
public final class Classifier {
    private static final CharMatcher HOST_NAME =
            CharMatcher.anyOf("abcdefghijklmnopqrstuvwxyz0123456789.-_").precomputed();
    private static final int LONGEST_NAME = 100;

    /** What one address tells; {@code bytes} is empty if it is unreadable. */
    private record Source(byte[] bytes, @Nullable InetAddress network, String networkText, Place place) {}

    private final Supplier<Rules> rules;
    private final List<WatchedFile<GeoFile>> geoFiles = new ArrayList<>();
    private final boolean cities;
    private final Salts salts;

    Classifier(
            ClassifySettings settings,
            LocationSettings location,
            SiteSettings site,
            Salts salts,
            MeterRegistry meters) {
        Rules builtIn = new Rules(RuleFile.parse(""));
        this.rules = settings.rulesFile()
                .<Supplier<Rules>>map(file -> watched("WAYMARK_STATS_RULES_FILE", file, Classifier::readRules, meters))
                .orElse(() -> builtIn);
        WatchedFile.Loader<GeoFile> geo = file -> GeoFile.open(file, site.dataDir());
        location.geoipDatabase().ifPresent(file -> geoFiles.add(watched("WAYMARK_GEOIP_DATABASE", file, geo, meters)));
        settings.asnDatabase()
                .ifPresent(file -> geoFiles.add(watched("WAYMARK_GEOIP_ASN_DATABASE", file, geo, meters)));
        this.cities = settings.cities();
        this.salts = salts;
        // The parser takes a second to load, which neither the start nor the first click should wait for.
        ForkJoinPool.commonPool().execute(() -> Software.of(""));
    }

    /** May use a database connection of its own, so call it outside any transaction. */
    public List<Visit> classify(List<Click> clicks) {
        Rules current = rules.get();
        List<GeoFile> files = geoFiles.stream().map(WatchedFile::get).toList();
        Map<String, Source> sources = new HashMap<>();
        // The shared cache keeps books on every read, which costs more than the read.
        Map<String, Rules.Agent> agents = new HashMap<>();
        Map<Integer, HashFunction> hashes = new HashMap<>();
        List<Visit> visits = new ArrayList<>(clicks.size());
        for (Click click : clicks) {
            Source source = sources.computeIfAbsent(click.address(), address -> locate(address, files));
            Rules.Agent agent = agents.computeIfAbsent(click.userAgent(), current::agent);
            HashFunction salted = hashes.computeIfAbsent(Epoch.day(click.atMillis()), salts::of);
            visits.add(visit(click, source, agent, current, salted));
        }
        return visits;
    }

    /** For another shortener's visit, which has no address. So its visitor is told by the browser alone. */
    public Visit imported(Click click, String city, boolean machine) {
        Rules.Agent agent = rules.get().agent(click.userAgent());
        Kind kind = machine && agent.kind() == Kind.PERSON ? Kind.SCRIPT : agent.kind();
        Cell cell = cell(
                kind,
                country(click.cdnCountry()),
                city(city),
                agent.software(),
                referrer(click.referrerHost()),
                Cell.IMPORTED);
        return new Visit(click, cell, 0, Long.hashCode(agent.fingerprint()));
    }

    /** Applies the present rules to stored visits. Their place stays as it was found. */
    public UnaryOperator<Visit> reclassifier() {
        Rules current = rules.get();
        return visit -> {
            Click click = visit.click();
            Rules.Agent agent = current.agent(click.userAgent());
            Kind kind = current.kindOf(click, agent, IpAddresses.parse(click.address()), visit.asn());
            Cell was = visit.cell();
            return new Visit(
                    click,
                    cell(kind, was.country(), was.city(), agent.software(), was.referrer(), was.route()),
                    visit.asn(),
                    visit.visitor());
        };
    }

    private Visit visit(Click click, Source source, Rules.Agent agent, Rules current, HashFunction salted) {
        Place place = source.place();
        Kind kind = current.kindOf(click, agent, source.network(), place.asn());
        String country = country(place.country().isEmpty() ? click.cdnCountry() : place.country());
        String city = city(place.city());
        int visitor = salted.newHasher()
                .putLong(agent.fingerprint())
                .putBytes(source.bytes())
                .hash()
                .asInt();
        Click kept = new Click(
                click.atMillis(),
                click.domain(),
                click.code(),
                click.workspace(),
                click.campaign(),
                source.networkText(),
                click.userAgent(),
                "",
                "",
                click.signals());
        return new Visit(
                kept,
                cell(kind, country, city, agent.software(), referrer(click.referrerHost()), click.route()),
                place.asn(),
                visitor);
    }

    private static Cell cell(Kind kind, String country, String city, Software software, String referrer, String route) {
        return new Cell(kind, country, city, software.device(), software.browser(), software.os(), referrer, route);
    }

    private static Source locate(String text, List<GeoFile> files) {
        InetAddress address = IpAddresses.parse(text);
        if (address == null) {
            return new Source(new byte[0], null, "", Place.NOWHERE);
        }
        Place place = Place.NOWHERE;
        for (GeoFile file : files) {
            place = place.or(file.find(address));
        }
        InetAddress network = IpAddresses.truncated(address);
        return new Source(address.getAddress(), network, IpAddresses.format(network), place);
    }

    /** CDNs write codes such as XX and T1 for what isn't a country. */
    private static String country(String code) {
        String upper = code.toUpperCase(Locale.ROOT);
        return ConditionCheck.isCountry(upper) ? upper : Cell.UNKNOWN;
    }

    private String city(String name) {
        return cities && !name.isEmpty() ? Texts.truncate(name, LONGEST_NAME, "") : Cell.UNKNOWN;
    }

    private static String referrer(String host) {
        if (host.isEmpty()) {
            return "direct";
        }
        return host.length() <= LONGEST_NAME && HOST_NAME.matchesAllOf(host) ? host : Cell.UNKNOWN;
    }

    private static <T> WatchedFile<T> watched(
            String setting, Path file, WatchedFile.Loader<T> loader, MeterRegistry meters) {
        WatchedFile<T> watched = new WatchedFile<>(setting, file, loader);
        meters.gauge("waymark.analytics.file.broken", Tags.of("setting", setting), watched.broken());
        return watched;
    }

    private static Rules readRules(Path file) throws IOException {
        return new Rules(RuleFile.parse(Files.readString(file)));
    }
}

package io.waymark.core.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.routing.Browser;
import io.waymark.core.routing.Condition;
import io.waymark.core.routing.ConditionBuilder;
import io.waymark.core.routing.Device;
import io.waymark.core.routing.Languages;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import io.waymark.core.routing.Visitor;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the deciding function against a model that knows each visitor's facts, and so parses nothing. */
class ResolutionTest {
    private static final Instant NOW = Instant.parse("2030-03-01T12:00:00Z");
    private static final List<String> LANGUAGES = List.of("de", "de-AT", "en", "en-GB", "fr", "dem");
    private static final List<String> COUNTRIES = List.of("DE", "AT", "US");
    private static final List<String> CITIES = List.of("Vienna", "München");
    private static final List<String> NETWORKS = List.of("10.0.0.0/16", "10.1.0.0/16", "10.2.0.0/16");

    private record Software(String userAgent, Set<String> devices, String browser) {}

    private static final List<Software> SOFTWARE = List.of(
            new Software(
                    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1",
                    Set.of("ios", "mobile"),
                    "safari"),
            new Software(
                    "Mozilla/5.0 (iPad; CPU OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/138.0 Mobile/15E148 Safari/604.1",
                    Set.of("ios", "mobile"),
                    "chrome"),
            new Software(
                    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) SamsungBrowser/28.0 Chrome/130.0.0.0 Mobile Safari/537.36",
                    Set.of("android", "mobile"),
                    "samsung"),
            new Software(
                    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/138.0.0.0 Safari/537.36 Edg/138.0.0.0",
                    Set.of("windows", "desktop"),
                    "edge"),
            new Software(
                    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/135.0.0.0 Safari/537.36 OPR/120.0.0.0",
                    Set.of("macos", "desktop"),
                    "opera"),
            new Software(
                    "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/138.0.0.0 Safari/537.36",
                    Set.of("chromeos", "desktop"),
                    "chrome"),
            new Software(
                    "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
                    Set.of("linux", "desktop"),
                    "firefox"),
            new Software("curl/8.5.0", Set.of(), ""));

    private record Person(
            Software software,
            Map<String, Integer> tenthsByLanguage,
            String country,
            String city,
            int network,
            Map<String, String> query) {
        Visitor asRequest() {
            String header = tenthsByLanguage.entrySet().stream()
                    .map(each -> each.getKey() + (each.getValue() == 10 ? "" : ";q=0." + each.getValue()))
                    .collect(Collectors.joining(", "));
            String rawQuery = query.entrySet().stream()
                    .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                    .collect(Collectors.joining("&"));
            return new Visitor.Described(
                    Device.of(software.userAgent),
                    Browser.of(software.userAgent),
                    Languages.preferredIn(header),
                    country,
                    city.toUpperCase(Locale.ROOT),
                    IpAddresses.parse("10." + network + ".7.7"),
                    rawQuery,
                    software.userAgent);
        }

        boolean meets(Condition when) {
            Set<String> spoken = new HashSet<>();
            int best = tenthsByLanguage.values().stream().reduce(0, Math::max);
            tenthsByLanguage.entrySet().stream()
                    .filter(each -> best > 0 && each.getValue() == best)
                    .limit(1)
                    .forEach(each -> spoken.add(each.getKey()));
            tenthsByLanguage.forEach((tag, tenths) -> spoken.addAll(tenths >= 9 ? Set.of(tag) : Set.of()));
            List.copyOf(spoken).forEach(tag -> spoken.add(tag.replaceFirst("-.*", "")));
            return anyOrAll(when.device(), software.devices)
                    && anyOrAll(when.browser(), Set.of(software.browser))
                    && anyOrAll(when.language(), spoken)
                    && anyOrAll(when.country(), Set.of(country))
                    && anyOrAll(when.city(), Set.of(city))
                    && anyOrAll(when.network(), Set.of("10." + network + ".0.0/16"))
                    && when.query().entrySet().stream()
                            .allMatch(each -> query.containsKey(each.getKey())
                                    && (each.getValue() == null
                                            || each.getValue().equals(query.get(each.getKey()))))
                    && (when.after() == null || !NOW.isBefore(when.after()))
                    && (when.before() == null || NOW.isBefore(when.before()));
        }

        private static boolean anyOrAll(List<String> wanted, Set<String> found) {
            return wanted.isEmpty() || !Collections.disjoint(wanted, found);
        }
    }

    private final Random random = new Random(19);

    @Test
    void everyLinkAndVisitorGetsWhatTheModelSays() {
        Multiset<Resolution.Outcome> seen = HashMultiset.create();
        int byRule = 0;
        for (int round = 0; round < 20_000; round++) {
            Link link = link();
            Person person = person();
            boolean listed = oneIn(10);
            Behaviour stored =
                    Behaviour.decode(requireNonNullElse(link.behaviour().encode(), "{}"));
            Resolution found = Resolution.of(
                    ServedLink.of(link.toBuilder().behaviour(stored).build()),
                    person.asRequest(),
                    NOW.toEpochMilli(),
                    listed);
            assertThat(found).as("%s for %s", link, person).isIn(model(link, person, listed && !link.cleared()));
            seen.add(found.outcome());
            byRule += found.route().startsWith("rule") ? 1 : 0;
        }
        assertThat(Resolution.Outcome.values()).allMatch(outcome -> seen.count(outcome) > 100);
        assertThat(byRule).isGreaterThan(1_000);
    }

    @Test
    void aSplitKeepsItsWeightsAndItsReturningVisitors() {
        List<SplitSide> sides =
                List.of(new SplitSide("a", "a", 70), new SplitSide("off", "off", 0), new SplitSide("b", "b", 30));
        Multiset<String> taken = HashMultiset.create();
        for (int i = 0; i < 10_000; i++) {
            String network = "10." + i / 250 + "." + i % 250 + ".";
            String side = SplitSide.choose(sides, 7, from(network + "1")).name();
            assertThat(SplitSide.choose(sides, 7, from(network + "200")).name()).isEqualTo(side);
            taken.add(side);
        }
        assertThat(taken.count("a")).isCloseTo(7_000, within(200));
        assertThat(taken).doesNotContain("off");
    }

    private static Visitor from(String address) {
        return new Visitor.Described(List.of(), "", List.of(), "", "", IpAddresses.parse(address), "", "a browser");
    }

    /** Any side that has a weight will do. */
    private static List<Resolution> model(Link link, Person person, boolean listed) {
        Behaviour behaviour = link.behaviour();
        boolean over = link.statusAt(NOW) == LinkStatus.EXPIRED
                || (behaviour.maxClicks() != null && behaviour.clicksUsed() >= behaviour.maxClicks());
        boolean early = behaviour.startsAt() != null && behaviour.startsAt().isAfter(NOW);
        Resolution.Outcome closed;
        if (link.status() == LinkStatus.DISABLED) {
            closed = link.isTakenDown() || listed ? Resolution.Outcome.WARNING : Resolution.Outcome.PAUSED;
        } else if (link.status() == LinkStatus.DELETED
                || (link.retiresAt() != null && !link.retiresAt().isAfter(NOW))
                || (over && behaviour.fallbackUrl() == null)) {
            closed = Resolution.Outcome.GONE;
        } else if (listed) {
            closed = Resolution.Outcome.WARNING;
        } else if ((over || early) && behaviour.fallbackUrl() != null) {
            return List.of(new Resolution(Resolution.Outcome.FALLBACK, behaviour.fallbackUrl(), "fallback"));
        } else {
            closed = early ? Resolution.Outcome.NOT_OPEN : null;
        }
        if (closed != null) {
            return List.of(new Resolution(closed, "", ""));
        }
        Resolution.Outcome open = behaviour.passwordHash() != null || behaviour.maxClicks() != null
                ? Resolution.Outcome.GUARDED
                : link.retiresAt() != null ? Resolution.Outcome.NOTICE : Resolution.Outcome.REDIRECT;
        for (int i = 0; i < behaviour.rules().size(); i++) {
            if (person.meets(behaviour.rules().get(i).when())) {
                return List.of(new Resolution(open, behaviour.rules().get(i).url(), "rule " + (i + 1)));
            }
        }
        return behaviour.split().isEmpty()
                ? List.of(new Resolution(open, link.url(), "default"))
                : behaviour.split().stream()
                        .filter(side -> side.weight() > 0)
                        .map(side -> new Resolution(open, side.url(), side.name()))
                        .toList();
    }

    private Link link() {
        Behaviour behaviour = BehaviourBuilder.builder()
                .rules(IntStream.range(0, random.nextInt(5))
                        .mapToObj(i -> new RoutingRule(null, condition(), "https://rule.example/" + i))
                        .toList())
                .split(
                        oneIn(3)
                                ? List.of(
                                        new SplitSide("a", "https://a.example/", random.nextInt(3)),
                                        new SplitSide("b", "https://b.example/", 1))
                                : List.of())
                .splitKey(random.nextLong())
                .startsAt(time())
                .passwordHash(oneIn(8) ? "hash" : null)
                .maxClicks(oneIn(6) ? Long.valueOf(2) : null)
                .clicksUsed(random.nextInt(4))
                .fallbackUrl(oneIn(2) ? "https://fallback.example/" : null)
                .build();
        Link link = Link.draft("go.example", "user:a", NOW)
                .url("https://own.example/")
                .behaviour(behaviour)
                .expiresAt(time())
                .retiresAt(time())
                .cleared(oneIn(4))
                .build();
        return switch (random.nextInt(20)) {
            case 0 -> link.disabled(Blocks.BY_OWNER, null);
            case 1 -> link.disabled(Blocks.BY_MODERATOR, "Phishing");
            case 2 -> link.wiped(LinkStatus.DELETED);
            case 3 -> link.wiped(LinkStatus.EXPIRED);
            default -> link;
        };
    }

    private Condition condition() {
        return ConditionBuilder.builder()
                .device(some(Device.ALL))
                .browser(some(Browser.ALL))
                .language(some(LANGUAGES))
                .country(some(COUNTRIES))
                .city(some(CITIES))
                .network(some(NETWORKS))
                .query(oneIn(4) ? Collections.singletonMap("ref", oneIn(2) ? null : "a b&ü") : Map.of())
                .after(time())
                .before(time())
                .build();
    }

    private Person person() {
        Map<String, Integer> languages = new LinkedHashMap<>();
        IntStream.range(0, random.nextInt(4)).forEach(i -> languages.put(one(LANGUAGES), one(List.of(0, 5, 8, 9, 10))));
        return new Person(
                one(SOFTWARE),
                languages,
                oneIn(4) ? "" : one(COUNTRIES),
                one(CITIES),
                random.nextInt(4),
                oneIn(3) ? Map.of() : Map.of(one(List.of("ref", "refs")), one(List.of("a b&ü", "", "a"))));
    }

    /** Seldom any, and then within a millisecond of now. */
    private Instant time() {
        return oneIn(5) ? NOW.plusMillis(random.nextInt(3) - 1L) : null;
    }

    private List<String> some(List<String> values) {
        return oneIn(4) ? List.of(one(values), one(values)) : List.of();
    }

    private <T> T one(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}

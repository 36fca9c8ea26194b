package io.waymark.cli.demo;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.core.url.PathSegment;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;

/** A month of made-up visits as an access log. A day's lines depend on its date alone, so a second run adds none twice. */
final class DemoClicks {
    static final int DAYS = 29;

    private static final List<String> COUNTRIES =
            List.of("US", "US", "US", "TW", "TW", "DE", "DE", "GB", "JP", "BR", "IN", "FR");
    private static final List<String> REFERRERS = List.of(
            "",
            "",
            "",
            "https://search.example/",
            "https://social.example/",
            "https://social.example/",
            "https://blog.example/");
    private static final List<String> AGENTS = List.of(
            "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1",
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36",
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36",
            "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
            "Mozilla/5.0 (iPad; CPU OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1",
            "WhatsApp/2.25.1 A");

    private final String domain;
    private final Instant now;
    private final StringBuilder log = new StringBuilder();

    private DemoClicks(String domain, Instant now) {
        this.domain = domain;
        this.now = now;
    }

    static String log(String domain, Instant now) {
        DemoClicks clicks = new DemoClicks(domain, now);
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        today.minusDays(DAYS).datesUntil(today.plusDays(1)).forEach(clicks::addDay);
        return clicks.log.toString();
    }

    private void addDay(LocalDate day) {
        Random random = new Random(day.toEpochDay() * 7919);
        double busyness = (day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) >= 0 ? 1.3 : 0.7) + random.nextDouble(0.4);
        for (DemoLinks.Shared link : DemoLinks.SHARED) {
            for (int visit = 0; visit < link.daily() * busyness; visit++) {
                addVisit(day, link.code(), visit, random);
            }
        }
        for (int visit = 0; visit < 3; visit++) {
            addVisit(day, DemoLinks.recipientCode(1 + random.nextInt(DemoLinks.RECIPIENTS)), visit, random);
        }
    }

    private void addVisit(LocalDate day, String code, int visit, Random random) {
        // The sum of two draws makes noon the busiest hour, and the smaller of two makes phones the commonest device.
        Instant time = day.atStartOfDay(ZoneOffset.UTC)
                .toInstant()
                .plusSeconds(random.nextLong(43_200) + random.nextLong(43_200));
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("time", time.toString())
                .put("id", day + "/" + code + "/" + visit)
                .put("address", "203.0.113." + random.nextInt(1, 255))
                .put("method", "GET")
                .put("host", domain)
                .put("uri", "/" + PathSegment.encode(code))
                .put("status", 302)
                .put("referer", REFERRERS.get(random.nextInt(REFERRERS.size())))
                .put(
                        "userAgent",
                        AGENTS.get(Math.min(random.nextInt(AGENTS.size()), random.nextInt(AGENTS.size() * 2))))
                .put("country", COUNTRIES.get(random.nextInt(COUNTRIES.size())));
        if (time.isBefore(now)) {
            log.append(line).append('\n');
        }
    }
}

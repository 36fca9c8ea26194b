package io.waymark.cli.demo;

import io.waymark.tabular.CsvWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Made-up links for a made-up bakery, all to reserved example domains, as a file to import. */
final class DemoLinks {
    static final String CAMPAIGN = "demo-pickup-reminders";
    static final int RECIPIENTS = 200;

    /** {@code daily} is about how many people click it in a day. */
    record Shared(String code, String path, String title, String tags, String status, int daily) {}

    static final List<Shared> SHARED = List.of(
            new Shared("demo-menu", "menu", "Example Bakery: menu", "demo|print", "active", 60),
            new Shared(
                    "demo-order",
                    "order?utm_source=poster",
                    "Example Bakery: order online",
                    "demo|print",
                    "active",
                    35),
            new Shared(
                    "demo-sourdough",
                    "recipes/sourdough",
                    "An imaginary sourdough recipe",
                    "demo|social",
                    "active",
                    25),
            new Shared("demo-hours", "visit#hours", "Example Bakery: opening hours", "demo|print", "active", 14),
            new Shared("demo-news", "newsletter/latest", "A made-up newsletter", "demo|mail", "active", 9),
            new Shared("demo-範例", "zh-hant/menu", "範例麵包店：菜單", "demo|print", "active", 7),
            new Shared("demo-jobs", "jobs/baker", "A job that does not exist", "demo|social", "active", 3),
            new Shared("demo-quiet", "about", "A link that nobody has clicked", "demo", "active", 0),
            new Shared("demo-paused", "offers/last-week", "A disabled offer", "demo|mail", "disabled", 0),
            new Shared("demo-over", "events/open-day", "An expired invitation", "demo|mail", "expired", 0));

    private DemoLinks() {}

    static String recipientCode(int number) {
        return "demo-r" + number;
    }

    static String csv(Instant now) {
        StringBuilder file = new StringBuilder();
        CsvWriter csv = new CsvWriter(file);
        csv.row("code", "url", "title", "tags", "status", "createdAt", "campaign", "externalId", "perRecipient");
        for (Shared link : SHARED) {
            csv.row(
                    link.code(),
                    "https://bakery.example/" + link.path(),
                    link.title(),
                    link.tags(),
                    link.status(),
                    now.minus(Duration.ofDays(DemoClicks.DAYS + 2L)),
                    null,
                    null,
                    false);
        }
        // Older than the shared links, so that those head the list.
        for (int number = 1; number <= RECIPIENTS; number++) {
            csv.row(
                    recipientCode(number),
                    "https://bakery.example/pickup/" + number,
                    null,
                    "demo",
                    "active",
                    now.minus(Duration.ofDays(DemoClicks.DAYS + 3L)),
                    CAMPAIGN,
                    "customer-" + number,
                    true);
        }
        return file.toString();
    }
}

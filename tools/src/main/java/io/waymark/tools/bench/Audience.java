package io.waymark.tools.bench;

import com.google.common.util.concurrent.Futures;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Storage;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Made-up clicks from many addresses, browsers, countries and referrers, put straight into the clicks topic. */
final class Audience {
    private static final int CLICKS_A_BATCH = 5_000;
    private static final List<String> COUNTRIES = List.of(Locale.getISOCountries());
    private static final List<String> BROWSERS = List.of(
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/#.0.0.0 Mobile Safari/537.36",
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E# Safari/604.1",
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/#.0.0.0 Safari/537.36",
            "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/#.0.0.0 Safari/537.36",
            "Mozilla/5.0 (X11; Linux x86_64; rv:#.0) Gecko/20100101 Firefox/#.0");

    private final Random random = new Random(1);
    private final Subject waymark;
    private final List<String> agents = IntStream.range(100, 140)
            .boxed()
            .flatMap(version -> BROWSERS.stream().map(browser -> browser.replace("#", version.toString())))
            .toList();

    Audience(Subject waymark) {
        this.waymark = waymark;
    }

    /** Spreads clicks on one of admin's links evenly over the time that ends now. */
    void click(String code, long clicks, Duration over) throws SQLException {
        Storage storage = waymark.installation().storage();
        String workspace = workspaceOf(code);
        long start = System.currentTimeMillis() - over.toMillis();
        // A click's time is held as a short offset from its batch's.
        long size = Math.max(1, Math.min(CLICKS_A_BATCH, clicks / (over.toDays() + 1)));
        Map<String, Object> config =
                Map.of("bootstrap.servers", storage.servers().kafka().address());
        try (Producer<byte[], byte[]> kafka =
                new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer())) {
            for (long done = 0; done < clicks; done += size) {
                List<Click> batch = LongStream.range(done, Math.min(clicks, done + size))
                        .mapToObj(i -> visitor(start + over.toMillis() * i / clicks, code, workspace))
                        .toList();
                byte[] record = new ClickBatch(UUID.randomUUID(), batch.get(0).atMillis(), 1, 0, batch).encode();
                Futures.getUnchecked(kafka.send(new ProducerRecord<>(storage.name() + ".clicks", record)));
            }
        }
    }

    private Click visitor(long at, String code, String workspace) {
        String address = "198." + (18 + random.nextInt(2)) + "." + random.nextInt(256) + "." + random.nextInt(256);
        String referrer = random.nextBoolean() ? "" : "site" + longTail(50) + ".example";
        return new Click(
                at,
                "localhost",
                code,
                workspace,
                "",
                address,
                agents.get(random.nextInt(agents.size())),
                referrer,
                COUNTRIES.get(longTail(60)),
                0);
    }

    /** Small numbers often, large ones rarely. */
    private int longTail(int bound) {
        return (int) Math.pow(bound, random.nextDouble()) - 1;
    }

    private String workspaceOf(String code) throws SQLException {
        try (Connection database = waymark.connect(Database.MAPPING);
                PreparedStatement query = database.prepareStatement("SELECT workspace FROM link WHERE code = ?")) {
            query.setString(1, code);
            try (ResultSet row = query.executeQuery()) {
                row.next();
                return row.getString(1);
            }
        }
    }
}

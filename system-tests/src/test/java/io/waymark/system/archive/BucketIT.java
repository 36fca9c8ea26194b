package io.waymark.system.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.waymark.archive.folder.ArchiveZip;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.TargetOptions;
import io.waymark.archive.s3.S3Access;
import io.waymark.cli.WaymarkCommand;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import io.waymark.system.tools.Tool;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/** Against SeaweedFS, a real S3 server. */
@Tag("tools")
@Tag("long")
class BucketIT {
    private static final String KEY = "archivist";
    private static final String SECRET = Secrets.randomHex(16);

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static Tool weed;
    private static S3Client s3;

    @BeforeAll
    static void startServer() throws IOException {
        Path identities = Files.writeString(shared.resolve("s3.json"), """
                {"identities": [{"name": "a", "credentials": [{"accessKey": "%s", "secretKey": "%s"}], "actions": ["Admin", "Read", "Write", "List"]}]}
                """.formatted(KEY, SECRET));
        int port = Ports.free();
        Stream<String> ports = Stream.of(
                        "master.port",
                        "master.port.grpc",
                        "volume.port",
                        "volume.port.grpc",
                        "filer.port",
                        "filer.port.grpc",
                        "s3.port.grpc")
                .map(name -> "-" + name + "=" + Ports.free());
        weed = new Tool("weed", port, shared)
                .withArguments(Stream.concat(
                                Stream.of(
                                        "server",
                                        "-dir=.",
                                        "-ip=127.0.0.1",
                                        "-ip.bind=127.0.0.1",
                                        "-master.telemetry=false",
                                        "-master.peers=none",
                                        "-master.volumeSizeLimitMB=16",
                                        "-volume.max=40",
                                        "-volume.minFreeSpace=0",
                                        "-filer.localSocket=filer.sock",
                                        "-s3.localSocket=s3.sock",
                                        "-s3",
                                        "-s3.port=" + port,
                                        "-s3.port.iceberg=0",
                                        "-s3.config=" + identities),
                                ports)
                        .toArray())
                .started();
        s3 = S3Access.connect(URI.create("http://" + weed.address()), "us-east-1", KEY, SECRET, null);
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> s3.createBucket(bucket -> bucket.bucket("archives")));
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> s3.putObject(
                        object -> object.bucket("archives").key("someone-elses"),
                        RequestBody.fromBytes(new byte[100_000])));
    }

    @AfterAll
    static void stopServer() {
        s3.close();
        weed.close();
    }

    @Test
    void everyLinkBecomesAnObject() throws IOException {
        s3.createBucket(bucket -> bucket.bucket("go.example"));

        assertThat(publish("http://" + weed.address())).contains("Published 3 links");

        assertThat(keys("go.example", ""))
                .containsExactlyInAnyOrder("gone", "mail", "меню+", "index.html", "pages/not-found.html");
        assertThat(s3.getObjectAsBytes(object -> object.bucket("go.example").key("gone"))
                        .asUtf8String())
                .contains("no longer available");
        assertThat(s3.getObjectAsBytes(object -> object.bucket("go.example").key("mail"))
                        .asUtf8String())
                .contains("href=\"mailto:&quot;a&quot;@example.org\"");
    }

    /** SeaweedFS ignores this header, so it is read off the request. */
    @Test
    void aRedirectIsInItsObjectsHeader() throws IOException {
        List<String> redirects = new CopyOnWriteArrayList<>();
        HttpServer recorder = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        recorder.createContext("/", exchange -> {
            exchange.getRequestHeaders()
                    .getOrDefault("x-amz-website-redirect-location", List.of())
                    .forEach(url -> redirects.add(exchange.getRequestURI().getPath() + " " + url));
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        recorder.start();
        try {
            publish("http://127.0.0.1:" + recorder.getAddress().getPort());
        } finally {
            recorder.stop(0);
        }

        assertThat(redirects).containsExactly("/go.example/меню+ https://example.org/?${x};'\\");
    }

    @Test
    @Tag("split")
    void theScheduleKeepsAFreshArchiveAndExpiresOldOnes() throws IOException {
        try (Waymark waymark = Waymark.with(Map.of(
                "WAYMARK_ARCHIVE_EVERY",
                "1s",
                "WAYMARK_ARCHIVE_KEEP",
                "5s",
                "WAYMARK_ARCHIVE_S3_BUCKET",
                "archives",
                "WAYMARK_ARCHIVE_S3_ENDPOINT",
                "http://" + weed.address(),
                "WAYMARK_ARCHIVE_S3_ACCESS_KEY",
                KEY,
                "WAYMARK_ARCHIVE_S3_SECRET_KEY",
                SECRET))) {
            waymark.shorten(User.ADMIN, "https://example.org/");
            waymark.start(Service.EXPORT);

            String first = await().atMost(Duration.ofMinutes(1))
                    .until(() -> keys("archives", "waymark/"), keys -> !keys.isEmpty())
                    .get(0);
            assertThat(ArchiveZip.unpack(
                                    s3.getObject(
                                            object -> object.bucket("archives").key(first)),
                                    folder)
                            .manifest()
                            .links())
                    .isOne();

            assertThat(await().atMost(Duration.ofMinutes(1))
                            .until(() -> keys("archives", "waymark/"), keys -> !keys.contains(first)))
                    .isNotEmpty();
            assertThat(keys("archives", "")).contains("someone-elses");
        }
    }

    private String publish(String endpoint) throws IOException {
        SmallArchive.write(
                folder,
                TargetOptions.standard(Format.S3, true, false),
                SmallArchive.link("go.example", "gone", null, null),
                SmallArchive.link("go.example", "mail", "mailto:\"a\"@example.org", null),
                SmallArchive.link("go.example", "меню+", "https://example.org/?${x};'\\", null));
        ProcessBuilder command = new ProcessBuilder(
                Programs.java(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                WaymarkCommand.class.getName(),
                "archive",
                "publish",
                folder.toString(),
                "--endpoint",
                endpoint);
        command.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
        command.environment().putAll(Map.of("AWS_ACCESS_KEY_ID", KEY, "AWS_SECRET_ACCESS_KEY", SECRET));
        return Programs.run(command);
    }

    private static List<String> keys(String bucket, String prefix) {
        return s3.listObjectsV2(list -> list.bucket(bucket).prefix(prefix)).contents().stream()
                .map(S3Object::key)
                .toList();
    }
}

package io.waymark.testkit;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.restassured.config.EncoderConfig;
import io.restassured.config.HeaderConfig;
import io.restassured.config.HttpClientConfig;
import io.restassured.config.LogConfig;
import io.restassured.config.RestAssuredConfig;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.gateway.Gateway;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Servers;
import java.net.URI;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;

/**
 * A whole Waymark for black-box tests: the packaged services on real servers. In an installation of
 * one's own, a service starts when it is first used.
 *
 * <pre>{@code
 * Waymark waymark = Waymark.shared();
 * String code = waymark.as(User.fresh()).body(Map.of("url", "https://example.org/"))
 *         .post("/api/v1/links").then().statusCode(201).extract().path("code");
 * waymark.visitor().get("/" + code).then().statusCode(302);
 * waymark.sql(Database.MAPPING).number("SELECT count(*) FROM link");
 *
 * try (Waymark own = Waymark.with(Map.of("WAYMARK_POLICY_EDITABLE", "false"))) {
 *     ServiceProcess second = own.newReplica(Service.REDIRECT).withJvmOptions("-Xmx64m");
 *     second.start();
 *     try (Outage outage = Outage.freeze(own.servers().redis())) {
 *         Waymark.visitor(second).get("/abc").then().statusCode(404);
 *     }
 * }
 * }</pre>
 *
 * <p>Loopback is a trusted proxy, so {@code X-Forwarded-For} sets a request's source. The services' logs are below
 * {@code target/waymark}.
 */
public final class Waymark implements AutoCloseable {
    private static final RestAssuredConfig REQUESTS = RestAssuredConfig.config()
            .encoderConfig(EncoderConfig.encoderConfig().defaultContentCharset(UTF_8))
            .logConfig(LogConfig.logConfig()
                    .enableLoggingOfRequestAndResponseIfValidationFails()
                    .blacklistHeader("Authorization"))
            .headerConfig(HeaderConfig.headerConfig()
                    .overwriteHeadersWithName(
                            "User-Agent", "Accept-Language", "Authorization", "Content-Type", "Accept"))
            .httpClient(HttpClientConfig.httpClientConfig().setParam("http.socket.timeout", 120_000));

    /** The profile {@code one-process} runs the same tests against one process. Those tagged {@code split} can't. */
    public static final Shape SHAPE =
            "one".equals(System.getProperty("waymark.shape")) ? Shape.ONE_PROCESS : Shape.SPLIT;

    private static @Nullable Waymark shared;

    private final Installation installation;
    private final @Nullable Gateway gateway;
    private final Map<Service, FutureTask<ServiceProcess>> firstStarts = new EnumMap<>(Service.class);

    private Waymark(Shape shape, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(Map.of(
                "WAYMARK_TRUSTED_PROXIES",
                Part.HOST,
                "WAYMARK_DOMAINS_RESOLVERS",
                EmptyDns.ADDRESS,
                "WAYMARK_WEBHOOKS_ALLOWED_NETWORKS",
                Part.HOST));
        all.putAll(settings);
        installation = TestServers.get().install(shape, TestServers.OUTPUT, all);
        for (Service service : Service.values()) {
            ServiceProcess process = light(service, installation.service(service));
            // One process is started once, by the constructor.
            firstStarts.put(
                    service,
                    new FutureTask<>(
                            shape == Shape.SPLIT || service == Service.CREATE ? process::start : () -> {}, process));
        }
        gateway = shape == Shape.SPLIT
                ? new Gateway(
                        installation.apiPort(), service -> service(service).port(), true)
                : null;
        if (gateway == null) {
            service(Service.CREATE);
        }
    }

    /**
     * The installation with default settings that tests share. Do not close it. All its services run, so that no test
     * depends on which of them an earlier test used.
     */
    public static synchronized Waymark shared() {
        if (shared == null) {
            shared = new Waymark(SHAPE, Map.of()).start(Service.values());
        }
        return shared;
    }

    /** An installation of one's own, with these environment variables for every service. Close it. */
    public static Waymark with(Map<String, String> settings) {
        return new Waymark(SHAPE, settings);
    }

    /** The same in one process, whatever the shape of the other tests. It is started at once. */
    public static Waymark inOneProcess(Map<String, String> settings) {
        return new Waymark(Shape.ONE_PROCESS, settings);
    }

    /** The root of the repository. */
    public static Path checkout() {
        return TestServers.CHECKOUT;
    }

    /** A JSON request to the API port, by this user. */
    public RequestSpecification as(User user) {
        return bearing(user.token());
    }

    /** A JSON request to the API port, with this token or API key. */
    public RequestSpecification bearing(String token) {
        return anonymous().header("Authorization", "Bearer " + token);
    }

    /** A JSON request to the API port, with no login. */
    public RequestSpecification anonymous() {
        RequestSpecification request = request(apiUrl()).contentType(ContentType.JSON);
        // The API port would start the service too, but could only report a failure as a 503.
        return request.filter((sent, response, next) -> {
            Service.serving(sent.getDerivedPath()).ifPresent(this::service);
            return next.next(sent, response);
        });
    }

    /** A JSON request straight to a service, with the token that services show each other. */
    public RequestSpecification internal(Service service) {
        return request(service(service).url())
                .contentType(ContentType.JSON)
                .header("Authorization", "Bearer " + installation.internalToken());
    }

    /** A browser's request for a short link. Its path is sent as written, and no redirect is followed. */
    public RequestSpecification visitor() {
        return visitor(service(Service.REDIRECT));
    }

    public static RequestSpecification visitor(Part replica) {
        return request("http://localhost:" + replica.port())
                .urlEncodingEnabled(false)
                .header("User-Agent", "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
                .header("Accept", "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8")
                .header("Accept-Language", "en-US,en;q=0.5");
    }

    /** A request to any local URL. No redirect is followed. */
    public static RequestSpecification request(String baseUrl) {
        return given().config(REQUESTS).redirects().follow(false).baseUri(baseUrl);
    }

    /** Shortens a URL, and returns the code. */
    public String shorten(User user, String url) {
        return shorten(user, url, Map.of());
    }

    /** The same with more of a link's fields, which may replace the URL. */
    public String shorten(User user, String url, Map<String, ?> fields) {
        Map<String, Object> link = new HashMap<>(Map.of("url", url));
        link.putAll(fields);
        return as(user).body(link)
                .post("/api/v1/links")
                .then()
                .statusCode(201)
                .extract()
                .path("code");
    }

    /** The service's first replica. Only the first call starts it, so one that a test has stopped stays stopped. */
    public ServiceProcess service(Service service) {
        if (service != Service.CREATE && service != Service.CONSOLE) {
            migrateMapping();
        }
        FutureTask<ServiceProcess> start = requireNonNull(firstStarts.get(service));
        start.run();
        try {
            return start.get();
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException(
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()), e);
        }
    }

    /** Starts these services side by side, which is quicker than waiting for each to be used. */
    public Waymark start(Service... services) {
        Wait.forEach(List.of(services), this::service);
        return this;
    }

    /** One more replica, to configure and then {@code start()}. Closing it kills it. */
    public ServiceProcess newReplica(Service service) {
        if (service != Service.CREATE && service != Service.CONSOLE) {
            migrateMapping();
        }
        return light(service, installation.newReplica(service));
    }

    /** The other services read the tables that the create service makes, or call it. */
    private void migrateMapping() {
        if (installation.service(Service.CREATE).isBuilt()) {
            service(Service.CREATE);
        }
    }

    /** Each heap is smaller than the chart and the Compose file make it. A service that fills its heap exits. */
    private ServiceProcess light(Service service, ServiceProcess process) {
        return process.withJvmOptions(Programs.LIGHT_JVM.toArray(String[]::new))
                .withJvmOptions(
                        installation.shape() != Shape.SPLIT
                                ? "-Xmx768m"
                                : service == Service.CONSOLE ? "-Xmx192m" : "-Xmx384m");
    }

    public String apiUrl() {
        return installation.apiUrl();
    }

    public String shortUrl() {
        return installation.shortUrl();
    }

    /** Its names, secrets and environments, and its first replicas without starting them. */
    public Installation installation() {
        return installation;
    }

    /** The servers, which all installations share: disturb them only through an {@link Outage}. */
    public Servers servers() {
        return installation.storage().servers();
    }

    /** A database. Its tables exist once its owner has started. */
    public Sql sql(Database database) {
        return new Sql(() -> servers().connectAsSuperuser(installation.storage().databaseName(database)));
    }

    /** A connection, which the caller closes. This installation's keys start with {@link #prefix}. */
    public Jedis redis() {
        requireSplit();
        return new Jedis(URI.create(servers().redisUrl()));
    }

    /** What this installation's Redis keys, topics and consumer groups start with. */
    public String prefix() {
        return installation.storage().name();
    }

    public Topics topics() {
        requireSplit();
        return new Topics(installation.storage());
    }

    private void requireSplit() {
        if (installation.shape() != Shape.SPLIT) {
            throw new IllegalStateException("One process has no Kafka or Redis. Tag the test split.");
        }
    }

    /** Starts a streaming replica of PostgreSQL. Close it. */
    public Standby newStandby() {
        return new Standby(installation);
    }

    @Override
    public void close() {
        if (gateway != null) {
            gateway.close();
        }
        TestServers.get().remove(installation);
    }
}

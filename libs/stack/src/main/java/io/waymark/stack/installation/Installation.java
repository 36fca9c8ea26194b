package io.waymark.stack.installation;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.StackException;
import io.waymark.stack.server.Realm;
import io.waymark.stack.server.Servers;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One Waymark on a set of servers: its storage, its addresses, and how each of its services is configured. */
public final class Installation {
    /** The name of the API port among the folder's {@link Ports}. */
    public static final String API_PORT = "api";

    private static final String ISSUER = "WAYMARK_OIDC_ISSUER";
    private static final String TRUSTED_PROXIES = "WAYMARK_TRUSTED_PROXIES";

    private final Shape shape;
    private final Storage storage;
    private final Databases databases;
    private final Path checkout;
    private final Folder folder;
    private final Lifetime lifetime;
    private final Map<String, String> settings;
    private final Ports ports;
    private final Secrets secrets;
    private final Map<Service, ServiceProcess> first = new EnumMap<>(Service.class);
    private final AtomicInteger replicas = new AtomicInteger(1);

    /** {@code settings} are environment variables for every service; they win over the generated ones. */
    public Installation(
            Shape shape,
            Storage storage,
            Path checkout,
            Folder folder,
            Lifetime lifetime,
            Map<String, String> settings) {
        this.shape = shape;
        this.storage = storage;
        this.databases = SchemaStorage.of(settings).orElse(storage);
        this.checkout = checkout;
        this.folder = folder;
        this.lifetime = lifetime;
        this.settings = Map.copyOf(settings);
        this.ports = new Ports(folder);
        this.secrets = new Secrets(folder);
    }

    public Shape shape() {
        return shape;
    }

    /** Those of {@link #storage}, unless the settings name another server. */
    public Databases databases() {
        return databases;
    }

    public Storage storage() {
        return storage;
    }

    public Folder folder() {
        return folder;
    }

    public int apiPort() {
        return ports.of(API_PORT);
    }

    public String apiUrl() {
        return "http://" + Part.HOST + ":" + apiPort();
    }

    public String shortUrl() {
        return "http://localhost:" + service(Service.REDIRECT).port();
    }

    public String internalToken() {
        return settings.getOrDefault("WAYMARK_INTERNAL_TOKEN", secrets.get("internal-token"));
    }

    /**
     * The replica that the installation's URLs lead to. It is not started here. In one process it is the same for every
     * service, but for its port.
     */
    public synchronized ServiceProcess service(Service service) {
        if (shape == Shape.SPLIT) {
            return first.computeIfAbsent(service, key -> process(service, service.partName()));
        }
        ServiceProcess server = first.computeIfAbsent(Service.REDIRECT, key -> server());
        return first.computeIfAbsent(service, key -> server.onPort(apiPort()));
    }

    /** Its spool and archives are where the split services keep theirs, so that a folder opens in either shape. */
    private ServiceProcess server() {
        String spooling = Service.REDIRECT.partName();
        return new ServiceProcess(
                        Shape.SERVER_PART,
                        ports.of(spooling),
                        ports.of(Shape.SERVER_PART + ".management"),
                        folder,
                        lifetime,
                        jar(checkout, Shape.SERVER_MODULE),
                        this::serverEnvironment)
                .withDataOf(spooling)
                .with("WAYMARK_API_PORT", Integer.toString(apiPort()))
                .with("WAYMARK_HTTP_HOST", settings.getOrDefault("WAYMARK_HTTP_HOST", Part.HOST));
    }

    public static Path jar(Path checkout, String module) {
        return checkout.resolve(module).resolve("target/quarkus-app/quarkus-run.jar");
    }

    /** One more replica, with its own ports and data folder. It is not started here. */
    public ServiceProcess newReplica(Service service) {
        if (shape != Shape.SPLIT) {
            throw new StackException("One process has no replicas.");
        }
        return process(service, service.partName() + "-" + replicas.incrementAndGet());
    }

    private synchronized ServiceProcess process(Service service, String name) {
        return new ServiceProcess(
                name,
                ports.of(name),
                ports.of(name + ".management"),
                folder,
                lifetime,
                jar(checkout, service.module()),
                () -> environment(service));
    }

    /** The variables that all replicas of the service share. */
    public Map<String, String> environment(Service service) {
        if (shape != Shape.SPLIT) {
            return serverEnvironment();
        }
        Map<String, String> variables = variablesOf(service);
        if (service != Service.CONSOLE) {
            Servers servers = storage.servers();
            variables.put("WAYMARK_REDIS_URL", servers.redisUrl());
            variables.put("WAYMARK_REDIS_PREFIX", storage.name());
            variables.put("WAYMARK_KAFKA_SERVERS", servers.kafka().address());
            variables.put("WAYMARK_KAFKA_PREFIX", storage.name());
        }
        if (service != Service.REDIRECT) {
            variables.putAll(providerVariables(service));
            variables.put("WAYMARK_ANALYTICS_URL", service(Service.ANALYTICS).url());
        }
        variables.put("WAYMARK_CREATE_URL", service(Service.CREATE).url());
        variables.putAll(settings);
        if (service != Service.REDIRECT) {
            // These are reached through the API port, which is a proxy on loopback.
            variables.merge(TRUSTED_PROXIES, Part.HOST, (others, own) -> others.isBlank() ? own : others + "," + own);
        }
        return variables;
    }

    private Map<String, String> serverEnvironment() {
        Map<String, String> variables = new TreeMap<>();
        Stream.of(Service.values()).forEach(service -> variables.putAll(variablesOf(service)));
        // Its one role for the mapping database is the owner's.
        variables.putAll(variablesOf(Service.CREATE));
        variables.put(
                "WAYMARK_ARCHIVE_FOLDER",
                folder.data(Service.EXPORT.partName()).resolve("archives").toString());
        if (!settings.containsKey(ISSUER)) {
            variables.putAll(providerVariables(Service.CONSOLE));
        }
        variables.putAll(settings);
        // Nothing here would clear what a lookup had put in Redis.
        variables.remove("WAYMARK_REDIS_URL");
        return variables;
    }

    /** What the service needs in either shape. */
    private Map<String, String> variablesOf(Service service) {
        Map<String, String> variables = new TreeMap<>();
        variables.put("WAYMARK_SHORT_URL", shortUrl());
        variables.put("WAYMARK_CONSOLE_URL", apiUrl());
        for (Database database : service.databases()) {
            String prefix = "WAYMARK_" + database + "_DB_";
            variables.put(prefix + "URL", databases.url(database));
            variables.put(prefix + "USER", databases.user(service));
            variables.put(prefix + "PASSWORD", databases.password(service));
        }
        if (service != Service.REDIRECT) {
            variables.put("WAYMARK_INTERNAL_TOKEN", internalToken());
        }
        if (service == Service.CONSOLE) {
            variables.put("WAYMARK_CONSOLE_SESSION_KEY", secrets.get("console-session-key"));
            variables.put("WAYMARK_API_URL", apiUrl());
        }
        if (service == Service.CREATE) {
            variables.put("WAYMARK_CODES_KEY", secrets.get("codes-key"));
            variables.put("WAYMARK_UPGRADE_FINISHED", "true");
        }
        return variables;
    }

    private Map<String, String> providerVariables(Service service) {
        Realm realm = storage.servers().realm();
        Map<String, String> variables =
                new TreeMap<>(Map.of(ISSUER, realm.issuer(), "WAYMARK_OIDC_AUDIENCE", Realm.AUDIENCE));
        variables.put("WAYMARK_OIDC_CLIENT_ID", Realm.CONSOLE_CLIENT);
        if (service == Service.CONSOLE) {
            variables.put("WAYMARK_OIDC_CLIENT_SECRET", realm.consoleSecret());
        }
        return variables;
    }
}

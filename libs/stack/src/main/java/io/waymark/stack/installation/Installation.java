package io.waymark.stack.installation;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Realm;
import io.waymark.stack.server.Servers;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** One Waymark on a set of servers: its storage, its addresses, and how each of its services is configured. */
public final class Installation {
    /** The name of the API port among the folder's {@link Ports}. */
    public static final String API_PORT = "api";

    private static final String TRUSTED_PROXIES = "WAYMARK_TRUSTED_PROXIES";

    private final Storage storage;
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
            Storage storage, Path checkout, Folder folder, Lifetime lifetime, Map<String, String> settings) {
        this.storage = storage;
        this.checkout = checkout;
        this.folder = folder;
        this.lifetime = lifetime;
        this.settings = Map.copyOf(settings);
        this.ports = new Ports(folder);
        this.secrets = new Secrets(folder);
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
        return secrets.get("internal-token");
    }

    /** The replica that the installation's URLs lead to. It is not started here. */
    public synchronized ServiceProcess service(Service service) {
        return first.computeIfAbsent(service, key -> process(service, service.partName()));
    }

    /** One more replica, with its own ports and data folder. It is not started here. */
    public ServiceProcess newReplica(Service service) {
        return process(service, service.partName() + "-" + replicas.incrementAndGet());
    }

    private synchronized ServiceProcess process(Service service, String name) {
        return new ServiceProcess(name, ports, folder, lifetime, service.jar(checkout), () -> environment(service));
    }

    /** The variables that all replicas of the service share. */
    public Map<String, String> environment(Service service) {
        Servers servers = storage.servers();
        Map<String, String> variables = new TreeMap<>();
        variables.put("WAYMARK_SHORT_URL", shortUrl());
        variables.put("WAYMARK_CONSOLE_URL", apiUrl());
        for (Database database : service.databases()) {
            String prefix = "WAYMARK_" + database + "_DB_";
            variables.put(
                    prefix + "URL",
                    "postgresql://" + servers.postgres().address() + "/" + storage.databaseName(database));
            variables.put(prefix + "USER", service.role());
            variables.put(prefix + "PASSWORD", storage.password(service));
        }
        if (service == Service.CONSOLE) {
            variables.put("WAYMARK_OIDC_CLIENT_ID", Realm.CONSOLE_CLIENT);
            variables.put("WAYMARK_OIDC_CLIENT_SECRET", servers.realm().consoleSecret());
            variables.put("WAYMARK_CONSOLE_SESSION_KEY", secrets.get("console-session-key"));
            variables.put("WAYMARK_API_URL", apiUrl());
        } else {
            variables.put("WAYMARK_REDIS_URL", servers.redisUrl());
            variables.put("WAYMARK_REDIS_PREFIX", storage.name());
            variables.put("WAYMARK_KAFKA_SERVERS", servers.kafka().address());
            variables.put("WAYMARK_KAFKA_PREFIX", storage.name());
        }
        if (service != Service.REDIRECT) {
            variables.put("WAYMARK_OIDC_ISSUER", servers.realm().issuer());
            variables.put("WAYMARK_OIDC_AUDIENCE", Realm.AUDIENCE);
            variables.put("WAYMARK_INTERNAL_TOKEN", internalToken());
            variables.put("WAYMARK_CREATE_URL", service(Service.CREATE).url());
            variables.put("WAYMARK_ANALYTICS_URL", service(Service.ANALYTICS).url());
        }
        if (service == Service.CREATE) {
            variables.put("WAYMARK_CODES_KEY", secrets.get("codes-key"));
            variables.put("WAYMARK_UPGRADE_FINISHED", "true");
        }
        variables.putAll(settings);
        if (service != Service.REDIRECT) {
            // These are reached through the API port, which is a proxy on loopback.
            variables.merge(TRUSTED_PROXIES, Part.HOST, (others, own) -> others.isBlank() ? own : others + "," + own);
        }
        return variables;
    }
}

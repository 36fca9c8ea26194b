package io.waymark.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.postgresql.Driver;
import org.postgresql.hostchooser.HostRequirement;
import org.postgresql.jdbc.SslMode;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.postgresql.ssl.NonValidatingFactory;
import org.postgresql.util.HostSpec;
import org.postgresql.util.PSQLException;

/**
 * An operator's database URL, read once for both the JDBC driver and the reactive client. The driver's parser reads it,
 * libpq's parameter names are translated to the driver's, and defaults on which the two clients differ are spelled out.
 * No error quotes the URL, which may hold a password.
 */
public final class PostgresUrl {
    private static final Pattern PARTS =
            Pattern.compile("postgres(?:ql)?://(?:[^/?]*@)?(?<hosts>[^/?]*)/?(?<database>[^?]*)(?<query>\\?.*)?");
    private static final Map<String, String> LIBPQ_NAMES =
            Map.of("application_name", "ApplicationName", "connect_timeout", "connectTimeout");
    private static final Map<String, String> LIBPQ_TARGETS = Map.of(
            "any", "any",
            "read-write", "primary",
            "primary", "primary",
            "read-only", "secondary",
            "standby", "secondary",
            "prefer-standby", "preferSecondary");
    private static final String TARGET = "targetServerType";
    private static final String ROOT_CERT = "sslrootcert";
    private static final String SSL_FACTORY = "sslfactory";

    /** Short enough to reach the next host within the driver's login timeout. */
    private static final String SEVERAL_HOSTS_CONNECT_SECONDS = "2";

    private final String hostsAndDatabase;
    private final List<HostSpec> hosts;
    private final Map<String, String> parameters = new TreeMap<>();
    private final SslMode sslMode;
    private final HostRequirement target;
    private final boolean transactionPooling;

    /** Of several hosts, the primary is chosen unless the URL asks for another. */
    public static PostgresUrl ofPrimary(String url) {
        return new PostgresUrl(url, HostRequirement.primary);
    }

    /** Of several hosts, the first that answers is chosen unless the URL asks for another. */
    public static PostgresUrl ofReplica(String url) {
        return new PostgresUrl(url, HostRequirement.any);
    }

    private PostgresUrl(String url, HostRequirement amongSeveral) {
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches()) {
            throw invalid("must begin with postgresql://");
        }
        hostsAndDatabase = parts.group("hosts") + "/" + parts.group("database");
        Properties parsed = parse(hostsAndDatabase, Optional.ofNullable(parts.group("query")));
        parsed.stringPropertyNames()
                .forEach(name -> parameters.put(LIBPQ_NAMES.getOrDefault(name, name), parsed.getProperty(name)));
        String[] names = parsed.getProperty("PGHOST").split(",", -1);
        String[] ports = parsed.getProperty("PGPORT").split(",", -1);
        hosts = IntStream.range(0, names.length)
                .mapToObj(i -> new HostSpec(bareHost(names[i]), Integer.parseInt(ports[i])))
                .toList();
        target = settleTarget(amongSeveral);
        sslMode = settleTls(parsed);
        transactionPooling = settlePooling();
    }

    private static Properties parse(String hostsAndDatabase, Optional<String> query) {
        // The driver logs a URL with a second slash whole, and fails on a list of no hosts.
        Properties parsed = hostsAndDatabase.matches("(?!,)[^/]*/[^/]*")
                ? Driver.parseURL("jdbc:postgresql://" + hostsAndDatabase + query.orElse(""), null)
                : null;
        if (parsed == null) {
            throw invalid("must look like postgresql://host:5432/name?sslmode=verify-full");
        }
        return parsed;
    }

    private static String bareHost(String host) {
        return host.startsWith("[") ? host.replaceAll("[\\[\\]]", "") : URLDecoder.decode(host, UTF_8);
    }

    private HostRequirement settleTarget(HostRequirement amongSeveral) {
        String attributes = parameters.remove("target_session_attrs");
        if (attributes != null) {
            if (!LIBPQ_TARGETS.containsKey(attributes)) {
                throw unknown("target_session_attrs", attributes);
            }
            parameters.putIfAbsent(TARGET, LIBPQ_TARGETS.get(attributes));
        }
        if ("random".equals(parameters.remove("load_balance_hosts"))) {
            parameters.putIfAbsent("loadBalanceHosts", "true");
        }
        if (!parameters.getOrDefault("connectTimeout", "0").matches("[0-9]{1,4}")) {
            throw invalid("must give its connect timeout in seconds");
        }
        if (hosts.size() > 1) {
            parameters.putIfAbsent(TARGET, amongSeveral.name());
            parameters.putIfAbsent("connectTimeout", SEVERAL_HOSTS_CONNECT_SECONDS);
        }
        String wanted = parameters.getOrDefault(TARGET, "any");
        try {
            return HostRequirement.getTargetServerType(wanted);
        } catch (IllegalArgumentException e) {
            throw unknown(TARGET, wanted);
        }
    }

    private SslMode settleTls(Properties parsed) {
        boolean explicit = parameters.containsKey("sslmode");
        boolean systemRoots = parameters.remove(ROOT_CERT, "system");
        SslMode mode;
        try {
            mode = systemRoots && !explicit ? SslMode.VERIFY_FULL : SslMode.of(parsed);
        } catch (PSQLException e) {
            throw unknown("sslmode", parsed.getProperty("sslmode"));
        }
        if (!explicit && !systemRoots && mode.verifyCertificate()) {
            // ssl=true, which is the driver's own parameter and keeps the driver's meaning.
            Path homeRoots = Path.of(System.getProperty("user.home"), ".postgresql", "root.crt");
            if (NonValidatingFactory.class.getName().equals(parameters.get(SSL_FACTORY))) {
                mode = SslMode.REQUIRE;
            } else if (Files.exists(homeRoots)) {
                parameters.putIfAbsent(ROOT_CERT, homeRoots.toString());
            }
        }
        parameters.put("sslmode", mode.value);
        if (mode.verifyCertificate() && !parameters.containsKey(ROOT_CERT)) {
            if (parameters.containsKey("sslkey")) {
                throw invalid("needs sslrootcert beside sslkey, since the JVM's trust store takes no client key");
            }
            parameters.put(SSL_FACTORY, DefaultJavaSSLFactory.class.getName());
        }
        return mode;
    }

    private boolean settlePooling() {
        String mode = parameters.getOrDefault("pool_mode", "session");
        if (!Set.of("session", "transaction").contains(mode)) {
            throw invalid("has pool_mode=" + mode + ", but only session and transaction work");
        }
        if (mode.equals("transaction")) {
            parameters.put("prepareThreshold", "0");
        }
        return mode.equals("transaction");
    }

    private static IllegalArgumentException unknown(String parameter, String value) {
        return invalid("has the unknown value '" + value + "' for " + parameter);
    }

    static IllegalArgumentException invalid(String fault) {
        return new IllegalArgumentException("A database URL " + fault + ".");
    }

    public String jdbc() {
        return parameters.entrySet().stream()
                .map(parameter -> parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8))
                .collect(Collectors.joining("&", "jdbc:postgresql://" + hostsAndDatabase + "?", ""));
    }

    /** Whether a pooler may give each transaction another server connection, so that no session state lasts. */
    public boolean transactionPooling() {
        return transactionPooling;
    }

    List<HostSpec> hosts() {
        return hosts;
    }

    HostRequirement target() {
        return target;
    }

    SslMode sslMode() {
        return sslMode;
    }

    /** By the driver's name for it. */
    Optional<String> parameter(String name) {
        return Optional.ofNullable(parameters.get(name));
    }
}

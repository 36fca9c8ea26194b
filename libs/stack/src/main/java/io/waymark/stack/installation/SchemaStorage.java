package io.waymark.stack.installation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.postgres.PostgresUrl;
import io.waymark.stack.process.StackException;
import java.net.URL;
import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One database and one role on the operator's server. Each of Waymark's databases is a schema in it. */
public final class SchemaStorage implements Databases {
    public static final String URL = "WAYMARK_DB_URL";
    private static final String USER = "WAYMARK_DB_USER";
    private static final String PASSWORD = "WAYMARK_DB_PASSWORD";
    private static final Pattern LOGIN = Pattern.compile("(?<=://)(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@");

    private final String url;
    private final String user;
    private final String password;

    private SchemaStorage(String url, String user, String password) {
        this.url = url;
        this.user = user;
        this.password = password;
    }

    /** Empty unless the settings name a server. The user and password may be in the URL, as providers hand it out. */
    public static Optional<Databases> of(Map<String, String> settings) {
        String url = settings.get(URL);
        if (url == null) {
            return Optional.empty();
        }
        Matcher login = LOGIN.matcher(url);
        boolean inUrl = login.find();
        String user = settings.getOrDefault(USER, inUrl ? decode(login.group("user")) : "");
        String password = settings.getOrDefault(PASSWORD, inUrl ? decode(login.group("password")) : "");
        if (user.isEmpty() || password.isEmpty()) {
            throw new StackException(
                    URL + " needs a user and a password: in the URL, or in " + USER + " and " + PASSWORD + ".");
        }
        String bare = login.replaceFirst("").strip();
        try {
            PostgresUrl.ofPrimary(bare);
        } catch (IllegalArgumentException invalid) {
            throw new StackException(URL + ": " + invalid.getMessage(), invalid);
        }
        if (bare.matches(".*[?&](currentSchema|search_path)=.*")) {
            throw new StackException(URL + " can't name a schema. Waymark makes four of its own.");
        }
        return Optional.of(new SchemaStorage(bare, user, password));
    }

    /** In a URL's login, a plus sign is itself. */
    private static String decode(@Nullable String part) {
        try {
            return part == null ? "" : URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw new StackException("The login in " + URL + " holds a % that starts no escape. Write it as %25.");
        }
    }

    private static String schema(Database database) {
        return "waymark_" + database.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String url(Database database) {
        return url + (url.contains("?") ? "&" : "?") + "currentSchema=" + schema(database);
    }

    @Override
    public String user(Service service) {
        return user;
    }

    @Override
    public String password(Service service) {
        return password;
    }

    @Override
    public void create() {
        try (Connection connection = connect(Database.MAPPING);
                Statement sql = connection.createStatement()) {
            for (Database database : Database.values()) {
                // IF NOT EXISTS needs the right to create, even where an administrator has made the schema.
                if (isMissing(sql, schema(database))) {
                    sql.execute("CREATE SCHEMA IF NOT EXISTS " + schema(database));
                }
            }
        } catch (SQLException e) {
            throw new StackException("Cannot prepare the database of " + URL + ": " + e.getMessage(), e);
        }
    }

    private static boolean isMissing(Statement sql, String schema) throws SQLException {
        try (ResultSet rows = sql.executeQuery("SELECT FROM pg_namespace WHERE nspname = '" + schema + "'")) {
            return !rows.next();
        }
    }
}

package io.waymark.postgres;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.PgConnection;
import io.vertx.pgclient.PgException;
import io.vertx.pgclient.SslMode;
import io.vertx.pgclient.spi.PgDriver;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import io.vertx.sqlclient.SqlConnection;
import io.vertx.sqlclient.spi.ConnectionFactory;
import java.net.ConnectException;
import java.net.SocketException;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.postgresql.hostchooser.CandidateHost;
import org.postgresql.hostchooser.HostRequirement;
import org.postgresql.util.HostSpec;

/** Opens reactive connections to the server that the JDBC driver would choose for the same URL, and sets them up. */
public final class PostgresConnector {
    /** For a server that takes the connection and then says nothing. */
    private static final long LOGIN_SECONDS = 10;

    private final PostgresUrl url;
    private final HostOrder order;
    private final PgConnectOptions options;
    private final String setup;

    /**
     * @param defaults the service's own options, which the URL overrides
     * @param settings SET statements for each connection
     */
    public PostgresConnector(PostgresUrl url, PgConnectOptions defaults, String settings) {
        this.url = url;
        this.order = new HostOrder(url);
        this.setup = SessionSetup.sql(url, settings);
        options = new PgConnectOptions(defaults);
        url.parameter("user").ifPresent(options::setUser);
        url.parameter("password").ifPresent(options::setPassword);
        options.setDatabase(url.parameter("PGDBNAME").orElse(options.getUser()));
        url.parameter("connectTimeout")
                .ifPresent(seconds -> options.setConnectTimeout(Integer.parseInt(seconds) * 1000));
        // The client sends this by itself. PgBouncer refuses it, and PostgreSQL 12 and later have no need of it.
        options.getProperties().remove("extra_float_digits");
        url.parameter("ApplicationName").ifPresent(name -> options.addProperty("application_name", name));
        url.parameter("options").ifPresent(value -> options.addProperty("options", value));
        url.parameter("currentSchema")
                .or(() -> url.parameter("search_path"))
                .ifPresent(path -> options.addProperty("search_path", path));
        if (url.transactionPooling()) {
            options.setCachePreparedStatements(false).setPipeliningLimit(1);
        }
        PostgresTls.apply(url, options);
    }

    /** A pool whose connections are opened here. */
    @SuppressWarnings("deprecation") // Its replacements can't try another host, or fail a connection's set-up.
    public Pool pool(Vertx vertx, PoolOptions limits) {
        return Pool.pool(vertx, options, limits)
                .connectionProvider(context -> connect(context).map(SqlConnection.class::cast));
    }

    public Future<PgConnection> connect(Context context) {
        return firstOf(context, order.candidates().iterator());
    }

    private PgConnectOptions options(HostSpec address, SslMode mode) {
        return new PgConnectOptions(options)
                .setHost(address.getHost())
                .setPort(address.getPort())
                .setSslMode(mode)
                .setUseLayer7Proxy(url.transactionPooling());
    }

    private Future<PgConnection> firstOf(Context context, Iterator<CandidateHost> candidates) {
        return negotiate(context, candidates.next())
                .recover(failure -> candidates.hasNext()
                        ? firstOf(context, candidates).recover(later -> mostTelling(failure, later))
                        : Future.failedFuture(failure));
    }

    /** The client's own "prefer" and "allow" leave the socket of their first try open. */
    private Future<PgConnection> negotiate(Context context, CandidateHost host) {
        SslMode mode = SslMode.of(url.sslMode().value);
        if (mode != SslMode.PREFER && mode != SslMode.ALLOW) {
            return open(context, host, mode);
        }
        boolean tlsFirst = mode == SslMode.PREFER;
        return open(context, host, tlsFirst ? SslMode.REQUIRE : SslMode.DISABLE)
                .recover(failure -> failure instanceof ConnectException || failure instanceof TimeoutException
                        ? Future.failedFuture(failure)
                        : open(context, host, tlsFirst ? SslMode.DISABLE : SslMode.REQUIRE)
                                .recover(later -> mostTelling(failure, later)));
    }

    /** A server's refusal, such as of a password, says more than that the next try failed too. */
    private static <T> Future<T> mostTelling(Throwable first, Throwable later) {
        return Future.failedFuture(first instanceof PgException ? first : later);
    }

    private Future<PgConnection> open(Context context, CandidateHost host, SslMode mode) {
        HostSpec address = host.hostSpec;
        PgConnectOptions attempt = options(address, mode);
        // Closing the factory is the only way to close the socket of a login that failed or never ends.
        ConnectionFactory factory = PgDriver.INSTANCE.createConnectionFactory(context.owner(), attempt);
        return factory.connect(context, attempt)
                .recover(failure -> Future.failedFuture(explained(failure, address)))
                .map(PgConnection::cast)
                .compose(connection -> requireRole(connection, host)
                        .compose(right -> connection.query(setup).execute())
                        .map(connection))
                .timeout(LOGIN_SECONDS, TimeUnit.SECONDS)
                .onSuccess(connection -> Sockets.onClose(connection, () -> factory.close(Promise.promise())))
                .onFailure(failure -> {
                    factory.close(Promise.promise());
                    if (isUnreachable(failure)) {
                        order.failed(address);
                    }
                });
    }

    /** The client drops the reason for which it refused a certificate. */
    private static Throwable explained(Throwable failure, HostSpec address) {
        return "SSL handshake failed".equals(failure.getMessage())
                ? new SocketException(
                        "The TLS handshake with " + address + " failed. Under sslmode=verify-ca, its"
                                + " certificate must come from a trusted authority; under verify-full, it must also name this host.")
                : failure;
    }

    private static boolean isUnreachable(Throwable failure) {
        return failure instanceof TimeoutException
                || (failure instanceof SocketException && !(failure instanceof WrongRoleException));
    }

    private static Future<Void> requireRole(PgConnection connection, CandidateHost host) {
        if (host.targetServerType == HostRequirement.any) {
            return Future.succeededFuture();
        }
        return connection.query("SHOW transaction_read_only").execute().compose(rows -> {
            boolean primary = rows.iterator().next().getString(0).equals("off");
            return primary == (host.targetServerType == HostRequirement.primary)
                    ? Future.succeededFuture()
                    : Future.failedFuture(new WrongRoleException(host));
        });
    }

    /** A connection fault, so that callers take it for an outage: in a failover, no server is the primary for a moment. */
    private static final class WrongRoleException extends ConnectException {
        private static final long serialVersionUID = 1L;

        WrongRoleException(CandidateHost host) {
            super("The server at " + host.hostSpec + " is not a " + host.targetServerType);
        }
    }
}

package io.waymark.tools.drill;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Servers;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Two replicas of each of the five services, or the one process, on a throw-away installation. */
final class Fleet {
    static final List<Service> SERVICES =
            List.of(Service.CREATE, Service.REDIRECT, Service.ANALYTICS, Service.ABUSE, Service.EXPORT);

    private final Installation installation;
    private final List<ServiceProcess> spares;
    private final Caller admin;
    private final Caller flooder;
    private final Caller neighbour;
    private final Map<Service, List<ServiceProcess>> replicas = new EnumMap<>(Service.class);

    Fleet(Installation installation) {
        this.installation = installation;
        this.admin = new Caller(servers().realm().token("admin"));
        this.flooder = new Caller(servers().realm().token("user1"));
        this.neighbour = new Caller(servers().realm().token("user2"));
        for (Service service : SERVICES) {
            replicas.put(
                    service,
                    isSplit()
                            ? List.of(light(installation.service(service)), light(installation.newReplica(service)))
                            : List.of(light(installation.service(service))));
        }
        this.spares = SERVICES.stream()
                .filter(service -> isSplit() && service != Service.REDIRECT)
                .map(service -> light(installation.newReplica(service)))
                .toList();
    }

    boolean isSplit() {
        return installation.shape() == Shape.SPLIT;
    }

    ServiceProcess any(Service service, Random random) {
        return of(service).get(random.nextInt(of(service).size()));
    }

    private ServiceProcess light(ServiceProcess replica) {
        return replica.withJvmOptions(Programs.LIGHT_JVM.toArray(String[]::new))
                .withJvmOptions(isSplit() ? "-Xmx256m" : "-Xmx512m");
    }

    void start() {
        SERVICES.forEach(service -> Wait.forEach(of(service), ServiceProcess::start));
    }

    List<ServiceProcess> of(Service service) {
        return requireNonNull(replicas.get(service));
    }

    /** A third replica of each service but the redirect service. They run only during a fault. */
    List<ServiceProcess> spares() {
        return spares;
    }

    /** The servers in use, and one replica of each service. */
    List<Part> targets(Random random) {
        if (!isSplit()) {
            return List.of(servers().postgres(), any(Service.REDIRECT, random));
        }
        List<Part> parts = new ArrayList<>(
                List.of(servers().postgres(), servers().redis(), servers().kafka()));
        SERVICES.forEach(service -> parts.add(any(service, random)));
        return parts;
    }

    /** Owns the journal's links, and moderates. */
    Caller admin() {
        return admin;
    }

    Caller flooder() {
        return flooder;
    }

    Caller neighbour() {
        return neighbour;
    }

    Caller internal() {
        return new Caller(installation.internalToken());
    }

    Storage storage() {
        return installation.storage();
    }

    Set<String> storedCodes() throws SQLException {
        try (Connection mapping = connectTo(Database.MAPPING);
                Statement query = mapping.createStatement();
                ResultSet rows = query.executeQuery("SELECT code FROM link")) {
            Set<String> codes = new HashSet<>();
            while (rows.next()) {
                codes.add(rows.getString(1));
            }
            return codes;
        }
    }

    Connection connectTo(Database database) throws SQLException {
        return servers().connectAsSuperuser(storage().databaseName(database));
    }

    private Servers servers() {
        return installation.storage().servers();
    }
}

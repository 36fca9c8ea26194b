package io.waymark.testkit;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.Servers;
import java.util.Map;

/** A new PostgreSQL with a service's databases, and none of the other three servers. It starts in a few seconds. */
public final class PostgresAlone implements AutoCloseable {
    private final Storage storage;
    private final Map<String, String> environment;

    public PostgresAlone(Service service) {
        Folder folder = new Folder(TestServers.OUTPUT.resolve("postgres-alone"));
        folder.killAll();
        Folder.delete(folder.root());
        Servers servers = Servers.in(folder, Lifetime.ATTACHED, Downloads.of(TestServers.CHECKOUT));
        servers.postgres().start();
        storage = new Storage(servers, "alone");
        storage.create();
        environment = new Installation(Shape.SPLIT, storage, TestServers.CHECKOUT, folder, Lifetime.ATTACHED, Map.of())
                .environment(service);
    }

    /** The service's settings. The other servers have addresses where nothing listens, which it rides out as an outage. */
    public Map<String, String> environment() {
        return environment;
    }

    public Sql sql(Database database) {
        return new Sql(() -> storage.servers().connectAsSuperuser(storage.databaseName(database)));
    }

    @Override
    public void close() {
        storage.servers().postgres().stop();
    }
}

package io.waymark.stack.installation;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.FolderLock;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.PidFile;
import io.waymark.stack.process.Remembered;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.Servers;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Servers for throw-away installations: those of tests and benchmarks.
 *
 * <p>If {@code WAYMARK_TEST_SERVERS} names a folder, the servers there are left running and used again by later runs,
 * from any checkout. A run first repairs what a killed one left behind.
 */
public final class ScratchServers {
    private final Servers servers;
    private final Downloads downloads;
    private final Path checkout;
    private final Folder folder;
    private final boolean kept;
    private final Set<Installation> installations = ConcurrentHashMap.newKeySet();

    public ScratchServers(Servers servers, Downloads downloads, Path checkout, Folder folder, boolean kept) {
        this.servers = servers;
        this.downloads = downloads;
        this.checkout = checkout;
        this.folder = folder;
        this.kept = kept;
    }

    /** Describes the kept servers if there are any, and otherwise new ones in {@code fresh}, which is emptied. */
    public static ScratchServers of(Path checkout, Folder fresh) {
        String keptIn = System.getenv().getOrDefault("WAYMARK_TEST_SERVERS", "");
        if (keptIn.isBlank()) {
            fresh.killAll();
            Folder.delete(fresh.root());
            Downloads downloads = Downloads.of(checkout);
            return new ScratchServers(
                    Servers.in(fresh, Lifetime.ATTACHED, downloads), downloads, checkout, fresh, false);
        }
        Folder folder = new Folder(checkout.resolve(keptIn));
        Downloads downloads = new Downloads(folder.root().resolve("programs"));
        return new ScratchServers(Servers.in(folder, Lifetime.DETACHED, downloads), downloads, checkout, folder, true);
    }

    /** Starts the servers, and arranges to clean up when the program ends. */
    public ScratchServers start() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        try (FolderLock ignored = FolderLock.waitFor(folder.root().resolve("lock"))) {
            restore();
            for (Path lease : Folder.list(leases())) {
                if (new PidFile(lease.resolve("owner")).process().isEmpty()) {
                    remove(lease);
                }
            }
        }
        return this;
    }

    public Servers servers() {
        return servers;
    }

    public Downloads downloads() {
        return downloads;
    }

    /** A new installation with empty databases, in a new folder below {@code parent}. No service is started. */
    public Installation install(Shape shape, Path parent, Map<String, String> settings) {
        Storage storage = new Storage(servers, "scratch" + Secrets.randomHex(4));
        Folder home = new Folder(parent.resolve(storage.name()));
        Path lease = leases().resolve(storage.name());
        new PidFile(lease.resolve("owner")).write(ProcessHandle.current());
        new Remembered(lease.resolve("lease"))
                .write(Map.of("folder", home.root().toString()));
        storage.create();
        Installation installation = new Installation(shape, storage, checkout, home, Lifetime.ATTACHED, settings);
        installations.add(installation);
        return installation;
    }

    /** Kills the installation's processes and drops its data. Its logs stay. */
    public void remove(Installation installation) {
        if (installations.remove(installation)) {
            remove(leases().resolve(installation.storage().name()));
        }
    }

    private void close() {
        ChildProcess.launchNoMore();
        installations.forEach(installation -> installation.folder().killAll());
        // On kept servers, the next run drops the data.
        installations.clear();
        if (!kept) {
            // A clean stop frees PostgreSQL's shared memory; the others have nothing worth waiting for.
            servers.postgres().stop();
            servers.all().forEach(Part::kill);
        }
    }

    private void restore() {
        Wait.forEach(servers.all(), server -> {
            server.thaw();
            server.start();
        });
    }

    private void remove(Path lease) {
        new Remembered(lease.resolve("lease")).read().values().forEach(home -> new Folder(Path.of(home)).killAll());
        new Storage(servers, String.valueOf(lease.getFileName())).drop();
        Folder.delete(lease);
    }

    private Path leases() {
        return folder.root().resolve("installations");
    }
}

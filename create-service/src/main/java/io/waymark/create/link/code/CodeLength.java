package io.waymark.create.link.code;

import com.google.common.primitives.Ints;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.capacity.Guessing;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.create.link.InsertScope;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.Installation;
import io.waymark.create.workspace.LinkCounts;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Singleton;

/**
 * The length of new codes. A transaction that issues a longer code than the installation's row knows of raises the row,
 * and every transaction starts by reading it: so growth is durable and reaches all replicas at once.
 */
@Singleton
@Startup
public final class CodeLength {
    private static final String GROW = "UPDATE installation SET code_length = greatest(code_length, $1)";

    private final Database database;
    private final LinkCounts linkCounts;
    private final boolean privateLinks;
    private final int shortest;
    private final CollisionWatch collisions;
    private volatile int lastIssued;

    CodeLength(Database database, LinkCounts linkCounts, Plan plan, CodeSettings settings, MeterRegistry metrics) {
        if (settings.length() < 1 || settings.length() > ShortCode.MAX_GENERATED_LENGTH) {
            throw new InvalidInputException(
                    "WAYMARK_CODES_LENGTH",
                    "WAYMARK_CODES_LENGTH must be from 1 to " + ShortCode.MAX_GENERATED_LENGTH + ".");
        }
        if (settings.collisionThreshold() <= 0 || settings.collisionThreshold() > 0.25) {
            throw new InvalidInputException(
                    "WAYMARK_CODES_COLLISION_THRESHOLD",
                    "WAYMARK_CODES_COLLISION_THRESHOLD must be above 0, and 0.25 at most.");
        }
        this.database = database;
        this.linkCounts = linkCounts;
        this.privateLinks = plan.policy().privateLinks();
        boolean encrypted = plan.policy().codeStrategy() == Policy.CodeStrategy.ENCRYPTED_COUNTER;
        this.shortest = Math.max(settings.length(), encrypted ? Ff1.SHORTEST_IN_BASE62 : 1);
        this.collisions = new CollisionWatch(settings.collisionThreshold());
        this.lastIssued = shortest;
        metrics.gauge("waymark.code.length", this, length -> length.lastIssued);
    }

    public Uni<Integer> current() {
        return WorkspaceState.ofInstallation(database).map(workspaceState -> forAnother(0, workspaceState));
    }

    /** Makes new codes at least this long, and gives their length. */
    public Uni<Integer> growTo(int length) {
        return database.writeEntities(() -> Installation.update("codeLength = greatest(codeLength, ?1)", length))
                .chain(this::current);
    }

    /** The length at which to draw {@code links} more codes. */
    int forAnother(int links, WorkspaceState workspaceState) {
        int unguessable = privateLinks ? Guessing.unguessableLength(linkCounts.total(workspaceState) + links) : 1;
        return Ints.max(shortest, workspaceState.codeLength(), collisions.length(), unguessable);
    }

    void observe(int length, int draws, int collided) {
        collisions.observe(length, draws, collided);
    }

    Uni<Void> keep(InsertScope scope, int longestIssued) {
        lastIssued = longestIssued;
        return longestIssued > scope.workspaceState().codeLength()
                ? scope.tx()
                        .preparedQuery(GROW)
                        .execute(Tuple.of(longestIssued))
                        .replaceWithVoid()
                : Uni.createFrom().voidItem();
    }
}

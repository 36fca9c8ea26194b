package io.waymark.create.workspace;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Caller;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.policy.SunsetStage;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The installation and one workspace, as a write finds them.
 *
 * @param codeLength 0 until a code has been generated
 * @param readModel whether lists are served from a copy of the table, which writes must then keep
 */
public record WorkspaceState(
        SunsetStage sunsetStage,
        int codeLength,
        long linksMade,
        boolean readModel,
        boolean upgradeFinished,
        boolean suspended,
        @Nullable Instant firstLinkAt,
        int takedowns) {
    private static final ProblemType SUNSET = new ProblemType(403, "sunset", "The service is being retired");
    private static final ProblemType SUSPENDED =
            new ProblemType(403, "workspace-suspended", "The workspace is suspended");
    private static final ProblemType UPGRADING =
            new ProblemType(409, "upgrade-unfinished", "The upgrade is not finished");
    private static final Duration PROBATION = Duration.ofDays(7);

    public static Uni<WorkspaceState> of(Database database, String workspace) {
        return database.read(client -> read(client, workspace));
    }

    public static Uni<WorkspaceState> ofInstallation(Database database) {
        return of(database, "");
    }

    public static Uni<WorkspaceState> read(SqlClient client, String workspace) {
        return client.preparedQuery("""
                        SELECT sunset_stage, coalesce(code_length, 0), links_made, read_model,
                               suspended_at IS NOT NULL, first_link_at, coalesce(takedowns, 0), upgrade_finished
                        FROM installation LEFT JOIN workspace ON workspace.id = $1""")
                .execute(Tuple.of(workspace))
                .map(rows -> rows.iterator().next())
                .map(row -> new WorkspaceState(
                        SunsetStage.parse(row.getString(0)),
                        row.getInteger(1),
                        row.getLong(2),
                        row.getBoolean(3),
                        row.getBoolean(7),
                        row.getBoolean(4),
                        SqlValues.optionalInstant(row, "first_link_at"),
                        row.getInteger(6)));
    }

    public boolean takesNewLinks() {
        return sunsetStage == SunsetStage.ACTIVE && !suspended;
    }

    public void requireCreation() {
        if (sunsetStage != SunsetStage.ACTIVE) {
            throw SUNSET.with("The service is being retired (stage " + sunsetStage.spelling()
                            + ") and makes no new links.")
                    .exception();
        }
        requireNotSuspended();
    }

    /** For any change but a withdrawal, which is always allowed. */
    public void requireEditing() {
        if (sunsetStage.isAfter(SunsetStage.NO_NEW_LINKS)) {
            throw SUNSET.with("The service is being retired (stage " + sunsetStage.spelling()
                            + "). Links can only be disabled or deleted.")
                    .exception();
        }
        requireNotSuspended();
    }

    public void requireServable(Link link) {
        if (link.needsNewerRelease()) {
            requireUpgraded("The link uses a field that release 1.0 would ignore.");
        }
    }

    public void requireUpgraded(String why) {
        if (!upgradeFinished) {
            throw UPGRADING
                    .with(
                            why
                                    + " Once none of its replicas runs, start the create service with WAYMARK_UPGRADE_FINISHED=true.")
                    .exception();
        }
    }

    /** Anonymous creators share a workspace, so none of them can earn it. */
    public boolean hasGoodRecord(String workspace, Instant now) {
        return !workspace.equals(Caller.ANONYMOUS_WORKSPACE)
                && takedowns == 0
                && firstLinkAt != null
                && !now.isBefore(firstLinkAt.plus(PROBATION));
    }

    public void requireNotSuspended() {
        if (suspended) {
            throw SUSPENDED
                    .with("A moderator has suspended this workspace. Its links can only be disabled or deleted.")
                    .exception();
        }
    }
}

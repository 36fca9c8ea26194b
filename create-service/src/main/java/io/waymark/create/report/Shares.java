package io.waymark.create.report;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.LinkLookupApi;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.SharesApi.NewShare;
import io.waymark.contract.stats.SharesApi.ShareView;
import io.waymark.core.code.Base62;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import io.waymark.core.link.LinkStatus;
import io.waymark.create.link.LinkFields;
import io.waymark.create.link.OwnLinks;
import io.waymark.create.link.listing.LinkFinder;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;

/** Makes, revokes and opens the addresses at which figures are shared. */
@Singleton
public final class Shares {
    private static final int MOST = 1_000;
    private static final int SYMBOLS = 32;
    private static final int LONGEST_TITLE = 100;

    private final SecureRandom random = new SecureRandom();
    private final Database database;
    private final OwnLinks own;
    private final LinkFinder finder;
    private final Site site;
    private final Clock clock;

    Shares(Database database, OwnLinks own, LinkFinder finder, Site site, Clock clock) {
        this.database = database;
        this.own = own;
        this.finder = finder;
        this.site = site;
        this.clock = clock;
    }

    Uni<ShareView> make(Caller caller, NewShare request) {
        caller.require(Permission.READ);
        ShareRow share = new ShareRow();
        share.secret = Base62.random(random, SYMBOLS);
        share.workspace = caller.workspace();
        share.campaign = LinkFields.campaign(request.campaign());
        share.title = Input.field("title", request.title()).line(LONGEST_TITLE);
        share.createdAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        String code = request.code();
        if ((code == null) == (share.campaign == null)) {
            throw new InvalidInputException("code", "Name a link or a campaign, and not both.");
        }
        Uni<?> subject = code == null
                ? hasLinks(share)
                        .invoke(any ->
                                ProblemType.NOT_FOUND.throwIf(!any, "This workspace has no links in that campaign."))
                : own.require(caller, requireNonNullElse(request.domain(), site.defaultDomain()), code)
                        .invoke(link -> {
                            ProblemType.CONFLICT.throwIf(link.status() == LinkStatus.DELETED, "The link was deleted.");
                            share.link = link.name().toString();
                        });
        return WorkspaceState.of(database, share.workspace)
                .invoke(WorkspaceState::requireNotSuspended)
                .call(() -> subject)
                .call(() -> database.writeEntities(() -> ShareRow.count("workspace", share.workspace)
                        .invoke(made -> ProblemType.CONFLICT.throwIf(
                                made >= MOST, "A workspace can have 1,000 shares. Revoke one first."))
                        .call(() -> share.persist())
                        .call(() -> share.record(caller, "created"))))
                .replaceWith(() -> view(share));
    }

    Uni<List<ShareView>> list(Caller caller) {
        caller.require(Permission.READ);
        return database.readEntities(
                        () -> ShareRow.<ShareRow>list("workspace = ?1 order by createdAt desc", caller.workspace()))
                .map(shares -> Lists.transform(shares, this::view));
    }

    Uni<Void> revoke(Caller caller, UUID id) {
        return database.writeEntities(() -> ShareRow.<ShareRow>findById(id, LockModeType.PESSIMISTIC_WRITE)
                .invoke(share -> ProblemType.NOT_FOUND.throwIf(
                        share == null || !share.workspace.equals(caller.workspace()),
                        "This workspace has no share with that id."))
                .call(share -> share.record(caller, "revoked"))
                .chain(ShareRow::delete));
    }

    /** A link's share goes in the transaction that moves or deletes it. A campaign's goes here, once none of its links is left. */
    public Uni<LinkLookupApi.Shared> open(String secret) {
        return database.readEntities(
                        () -> ShareRow.<ShareRow>find("secret", secret).firstResult())
                .onItem()
                .ifNull()
                .failWith(Shares::ended)
                .call(share -> share.campaign == null
                        ? Uni.createFrom().voidItem()
                        : hasLinks(share)
                                .call(any -> any
                                        ? Uni.createFrom().voidItem()
                                        : database.writeEntities(() -> ShareRow.deleteById(share.id))
                                                .onItem()
                                                .failWith(Shares::ended)))
                .map(share -> new LinkLookupApi.Shared(share.workspace, share.linkName(), share.campaign, share.title));
    }

    private Uni<Boolean> hasLinks(ShareRow share) {
        return finder.page(
                        share.workspace,
                        new LinkJobsApi.LinkFilter(null, null, null, null, share.campaign, null),
                        null,
                        1)
                .map(page -> !page.items().isEmpty());
    }

    private static ProblemException ended() {
        return ProblemType.NOT_FOUND
                .with("These figures are not shared, or no longer.")
                .exception();
    }

    private ShareView view(ShareRow share) {
        LinkName link = share.linkName();
        return new ShareView(
                share.id,
                site.consoleUrl() + "/shared/" + share.secret,
                link == null ? null : link.domain(),
                link == null ? null : link.code(),
                share.campaign,
                share.title,
                share.createdAt);
    }
}

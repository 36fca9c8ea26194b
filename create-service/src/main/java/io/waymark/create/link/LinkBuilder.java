package io.waymark.create.link;

import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Link}, or a changed copy of one. A new link is active, and has no code until it is given one. */
public final class LinkBuilder {
    private final String domain;
    private String folded = "";
    private String code = "";
    private boolean caseSensitive = true;
    private final String workspace;
    private LinkStatus status = LinkStatus.ACTIVE;
    private @Nullable String url;
    private @Nullable String title;
    private List<String> tags = List.of();
    private @Nullable String campaign;
    private @Nullable String externalId;
    private boolean forwardQuery;
    private boolean perRecipient;
    private final Instant createdAt;
    private Instant updatedAt;
    private @Nullable Instant expiresAt;
    private @Nullable Instant retiresAt;
    private @Nullable Instant unscannedSince;
    private boolean cleared;
    private boolean goodRecord;
    private Blocks blocks = Blocks.NONE;
    private long importedClicks;
    private long version = 1;

    public LinkBuilder(String domain, String workspace, Instant createdAt) {
        this.domain = domain;
        this.workspace = workspace;
        // The database keeps microseconds.
        this.createdAt = createdAt.truncatedTo(ChronoUnit.MICROS);
        this.updatedAt = this.createdAt;
    }

    LinkBuilder(Link link) {
        domain = link.domain();
        folded = link.folded();
        code = link.code();
        caseSensitive = link.caseSensitive();
        workspace = link.workspace();
        status = link.status();
        url = link.url();
        title = link.title();
        tags = link.tags();
        campaign = link.campaign();
        externalId = link.externalId();
        forwardQuery = link.forwardQuery();
        perRecipient = link.perRecipient();
        createdAt = link.createdAt();
        updatedAt = link.updatedAt();
        expiresAt = link.expiresAt();
        retiresAt = link.retiresAt();
        unscannedSince = link.unscannedSince();
        cleared = link.cleared();
        goodRecord = link.goodRecord();
        blocks = link.blocks();
        importedClicks = link.importedClicks();
        version = link.version();
    }

    public LinkBuilder code(ShortCode code, boolean caseSensitive) {
        this.code = code.spelling();
        this.folded = code.folded();
        this.caseSensitive = caseSensitive;
        return this;
    }

    public LinkBuilder status(LinkStatus status) {
        this.status = status;
        return this;
    }

    public LinkBuilder url(@Nullable String url) {
        this.url = url;
        return this;
    }

    public LinkBuilder title(@Nullable String title) {
        this.title = title;
        return this;
    }

    public LinkBuilder tags(List<String> tags) {
        this.tags = tags;
        return this;
    }

    public LinkBuilder campaign(@Nullable String campaign) {
        this.campaign = campaign;
        return this;
    }

    public LinkBuilder externalId(@Nullable String externalId) {
        this.externalId = externalId;
        return this;
    }

    public LinkBuilder forwardQuery(boolean forwardQuery) {
        this.forwardQuery = forwardQuery;
        return this;
    }

    public LinkBuilder perRecipient(boolean perRecipient) {
        this.perRecipient = perRecipient;
        return this;
    }

    public LinkBuilder updatedAt(Instant updatedAt) {
        this.updatedAt = updatedAt;
        return this;
    }

    public LinkBuilder expiresAt(@Nullable Instant expiresAt) {
        this.expiresAt = expiresAt;
        return this;
    }

    public LinkBuilder retiresAt(@Nullable Instant retiresAt) {
        this.retiresAt = retiresAt;
        return this;
    }

    public LinkBuilder unscannedSince(@Nullable Instant unscannedSince) {
        this.unscannedSince = unscannedSince;
        return this;
    }

    public LinkBuilder cleared(boolean cleared) {
        this.cleared = cleared;
        return this;
    }

    public LinkBuilder goodRecord(boolean goodRecord) {
        this.goodRecord = goodRecord;
        return this;
    }

    public LinkBuilder blocks(Blocks blocks) {
        this.blocks = blocks;
        return this;
    }

    public LinkBuilder importedClicks(long importedClicks) {
        this.importedClicks = importedClicks;
        return this;
    }

    public LinkBuilder version(long version) {
        this.version = version;
        return this;
    }

    public Link build() {
        return new Link(
                domain,
                folded,
                code,
                caseSensitive,
                workspace,
                status,
                url,
                title,
                tags,
                campaign,
                externalId,
                forwardQuery,
                perRecipient,
                createdAt,
                updatedAt,
                expiresAt,
                retiresAt,
                unscannedSince,
                cleared,
                goodRecord,
                blocks,
                importedClicks,
                version);
    }
}

package io.waymark.create.domain;

import com.fasterxml.jackson.annotation.JsonValue;
import com.ibm.icu.text.IDNA;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.domain.DomainsApi.DnsRecord;
import io.waymark.contract.domain.DomainsApi.DomainView;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A workspace's claim on a name, or a bound domain.
 *
 * @param workspace null for a shared domain
 * @param openTo the other workspaces that may make links on it
 * @param token null where an operator vouched for it
 * @param finding what the last look at DNS expected and found, if that is worth telling
 * @param seenHere whether DNS has led straight to us since it was given up
 */
record Domain(
        String name,
        @Nullable String workspace,
        List<String> openTo,
        Status status,
        @Nullable String token,
        @Nullable String finding,
        @Nullable Instant checkedAt,
        boolean seenHere,
        @Nullable Instant awaySince,
        @Nullable String homeUrl,
        @Nullable String notFoundUrl,
        @Nullable String tlsSecret,
        DomainFiles files,
        Instant createdAt) {

    public enum Status {
        PENDING,
        VERIFIED,
        LAPSED,
        RELEASING;

        @JsonValue
        public String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final IDNA NAMES = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_UNICODE);
    static final String CHALLENGE_LABEL = "_waymark-challenge.";

    String challengeName() {
        return CHALLENGE_LABEL + name;
    }

    boolean isShared() {
        return workspace == null;
    }

    boolean admits(String other) {
        return isShared() || other.equals(workspace) || openTo.contains(other);
    }

    /** A workspace that it is only open to learns neither its proof nor who else may use it. */
    DomainView view(String target, Caller reader) {
        boolean own = reader.may(Permission.OPERATE)
                || isShared()
                || reader.workspace().equals(workspace);
        return new DomainView(
                name(),
                NAMES.nameToUnicode(name(), new StringBuilder(), new IDNA.Info())
                        .toString(),
                status.spelling(),
                isShared(),
                workspace(),
                own ? openTo : List.of(),
                token == null || !own ? null : new DnsRecord("TXT", challengeName(), token),
                new DnsRecord("CNAME", name(), target),
                finding(),
                checkedAt(),
                homeUrl(),
                notFoundUrl(),
                tlsSecret(),
                files.appleAppSiteAssociation(),
                files.assetLinks(),
                files.robotsTxt(),
                createdAt());
    }
}

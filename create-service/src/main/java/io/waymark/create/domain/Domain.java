package io.waymark.create.domain;

import com.fasterxml.jackson.annotation.JsonValue;
import com.ibm.icu.text.IDNA;
import io.waymark.contract.domain.DomainsApi.DnsRecord;
import io.waymark.contract.domain.DomainsApi.DomainView;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A workspace's claim on a name, or a bound domain.
 *
 * @param workspace null for a shared domain
 * @param token null where an operator vouched for it
 * @param finding what the last look at DNS expected and found, if that is worth telling
 * @param seenHere whether DNS has led straight to us since it was given up
 */
record Domain(
        String name,
        @Nullable String workspace,
        Status status,
        @Nullable String token,
        @Nullable String finding,
        @Nullable Instant checkedAt,
        boolean seenHere,
        @Nullable Instant awaySince,
        @Nullable String homeUrl,
        @Nullable String notFoundUrl,
        @Nullable String tlsSecret,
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

    DomainView view(String target) {
        return new DomainView(
                name(),
                NAMES.nameToUnicode(name(), new StringBuilder(), new IDNA.Info())
                        .toString(),
                status.spelling(),
                isShared(),
                workspace(),
                token == null ? null : new DnsRecord("TXT", challengeName(), token),
                new DnsRecord("CNAME", name(), target),
                finding(),
                checkedAt(),
                homeUrl(),
                notFoundUrl(),
                tlsSecret(),
                createdAt());
    }
}

package io.waymark.create.ownership;

import com.ibm.icu.text.IDNA;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A domain as the API shows it. */
@Schema(name = "Domain")
record DomainView(
        @Schema(examples = "go.example.com") String name,
        String unicodeName,

        @Schema(
                type = SchemaType.STRING,
                enumeration = {"pending", "verified", "lapsed", "releasing"})
        Domain.Status status,

        boolean shared,
        @Nullable String workspace,

        @Schema(description = "The record that proves ownership. It must stay in place.") @Nullable
        DnsRecord challenge,

        @Schema(description = "The record that brings visitors here. At an apex, use ALIAS, or A and AAAA records.")
        DnsRecord target,

        @Schema(description = "What the last look at DNS expected and found.") @Nullable
        String finding,

        @Nullable Instant checkedAt,
        @Nullable String homeUrl,
        @Nullable String notFoundUrl,
        @Nullable String tlsSecret,
        Instant createdAt) {

    private static final IDNA NAMES = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_UNICODE);

    record DnsRecord(String type, String name, String value) {}

    static DomainView of(Domain domain, String target) {
        String token = domain.token();
        return new DomainView(
                domain.name(),
                NAMES.nameToUnicode(domain.name(), new StringBuilder(), new IDNA.Info())
                        .toString(),
                domain.status(),
                domain.isShared(),
                domain.workspace(),
                token == null ? null : new DnsRecord("TXT", domain.challengeName(), token),
                new DnsRecord("CNAME", domain.name(), target),
                domain.finding(),
                domain.checkedAt(),
                domain.homeUrl(),
                domain.notFoundUrl(),
                domain.tlsSecret(),
                domain.createdAt());
    }
}

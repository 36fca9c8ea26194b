package io.waymark.create.domain;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.DomainDnsApi;
import io.waymark.contract.internal.DomainDnsApi.DnsAnswer;
import io.waymark.core.url.DomainName;
import java.io.IOException;

@Requires(Permission.INTERNAL)
public class DomainDnsResource implements DomainDnsApi {
    private final DnsRouting dnsRouting;

    DomainDnsResource(DnsRouting dnsRouting) {
        this.dnsRouting = dnsRouting;
    }

    @Blocking
    @Override
    public Uni<DnsAnswer> look(String name) {
        try {
            return Uni.createFrom()
                    .item(new DnsAnswer(dnsRouting.of(DomainName.normalize(name)) == DnsRouting.Place.HERE));
        } catch (IOException cannotTell) {
            return Uni.createFrom().item(new DnsAnswer(null));
        }
    }
}

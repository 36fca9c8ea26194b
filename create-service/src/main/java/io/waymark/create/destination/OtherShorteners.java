package io.waymark.create.destination;

import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.Destination;
import io.waymark.core.url.DomainName;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Public shorteners, behind which anyone can put any page. */
@Singleton
final class OtherShorteners {
    private static final List<String> WELL_KNOWN = List.of(
            "adf.ly",
            "bit.ly",
            "bitly.com",
            "buff.ly",
            "clck.ru",
            "cutt.ly",
            "dub.sh",
            "goo.gl",
            "is.gd",
            "j.mp",
            "kutt.it",
            "lihi.cc",
            "lnkd.in",
            "ouo.io",
            "ow.ly",
            "ppt.cc",
            "rb.gy",
            "rebrand.ly",
            "reurl.cc",
            "s.id",
            "shorturl.at",
            "t.co",
            "t.ly",
            "tiny.cc",
            "tinyurl.com",
            "v.gd");

    private final Set<String> refused;

    OtherShorteners(ScreeningSettings settings, Plan plan) {
        boolean allowed = settings.allowShorteners().orElse(plan.policy().creators() == Policy.Creators.INTERNAL);
        refused = allowed
                ? Set.of()
                : Stream.concat(
                                WELL_KNOWN.stream(),
                                settings.extraShorteners().orElse(List.of()).stream()
                                        .map(DomainName::normalize))
                        .flatMap(host -> Stream.of(host, "www." + host))
                        .collect(Collectors.toUnmodifiableSet());
    }

    boolean refuses(Destination destination) {
        return destination.host() != null && refused.contains(destination.host());
    }
}

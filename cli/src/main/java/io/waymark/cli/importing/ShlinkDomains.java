package io.waymark.cli.importing;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.remote.ApiException;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.domain.DomainsApiDomainChangeBuilder;
import io.waymark.contract.shlink.ShlinkApi;
import io.waymark.contract.shlink.ShlinkApi.Redirects;
import io.waymark.core.url.DomainName;
import io.waymark.tabular.links.Placement;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Shlink's domains, and where each sends a visitor who reaches no link. */
record ShlinkDomains(ShlinkApi.DomainList theirs, Placement placement) {
    /** Shlink answers for a closed link as for an unknown one. {@code name} is null for the default domain. */
    @Nullable
    String forClosedLinks(@Nullable String name) {
        return theirs.data().stream()
                .filter(domain ->
                        name == null ? domain.isDefault() : domain.domain().equals(name))
                .findFirst()
                .map(domain -> setting(domain, Redirects::invalidShortUrlRedirect))
                .filter(url -> !url.contains("{"))
                .orElse(null);
    }

    /** What is set here already is never changed. */
    void bring(DomainsApi ours, boolean dryRun, Consumer<String> said) {
        for (ShlinkApi.Domain domain : theirs.data()) {
            if (placement.domain() == null || domain.isDefault()) {
                String name = DomainName.normalize(requireNonNullElse(placement.domain(), domain.domain()));
                try {
                    bring(domain, name, ours, dryRun, step -> said.accept(name + ": " + step));
                } catch (ApiException refused) {
                    said.accept(name + ": not set up. " + refused.getMessage());
                }
            }
        }
    }

    private void bring(ShlinkApi.Domain domain, String name, DomainsApi ours, boolean dryRun, Consumer<String> said) {
        DomainsApi.DomainList known = ours.list(false);
        DomainView here = known.domains().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(null);
        if (here == null && !name.equals(known.defaultDomain())) {
            if (dryRun) {
                said.accept("would be added. Until then its links fail.");
                return;
            }
            here = ours.add(new DomainsApi.NewDomain(name, null, null));
            said.accept("added.");
        }
        if (here != null && here.challenge() != null && here.status().equals("pending")) {
            said.accept("add the TXT record " + here.challenge().name() + " with the value "
                    + here.challenge().value() + ", verify the domain, and import again.");
            return;
        }
        String unknown = Optional.ofNullable(setting(domain, Redirects::invalidShortUrlRedirect))
                .orElse(setting(domain, Redirects::regular404Redirect));
        String home = missing(
                "The home page",
                setting(domain, Redirects::baseUrlRedirect),
                here == null ? known.defaultHomeUrl() : here.homeUrl(),
                said);
        String notFound = missing(
                "The page for unknown links",
                unknown,
                here == null ? known.defaultNotFoundUrl() : here.notFoundUrl(),
                said);
        if (!dryRun && (home != null || notFound != null)) {
            ours.edit(
                    name,
                    DomainsApiDomainChangeBuilder.builder()
                            .homeUrl(home)
                            .notFoundUrl(notFound)
                            .build());
            said.accept("its fallbacks are set.");
        }
    }

    private static @Nullable String missing(
            String what, @Nullable String theirs, @Nullable String ours, Consumer<String> said) {
        if (theirs != null && theirs.contains("{")) {
            said.accept(what + " is not set: " + theirs + " has a placeholder that Waymark doesn't fill.");
            return null;
        }
        return ours == null ? theirs : null;
    }

    private @Nullable String setting(ShlinkApi.Domain domain, Function<Redirects, @Nullable String> which) {
        String own = which.apply(domain.redirects());
        String url = own == null ? which.apply(theirs.defaultRedirects()) : own;
        return url == null ? null : url.replace("{DOMAIN}", domain.domain());
    }
}

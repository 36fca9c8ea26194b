package io.waymark.analytics.link;

import io.waymark.api.internal.InternalClient;
import io.waymark.api.internal.InternalClients;
import io.waymark.api.problem.ProblemException;
import io.waymark.core.code.ShortCode;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What only the create service knows about links. It is asked each time, so what it wipes is gone from here too. */
@Singleton
public final class LinkDirectory {
    @Schema(name = "LinkName")
    public record Name(String domain, String code) {
        private Name bare() {
            return new Name(domain, ShortCode.withoutTrailingPunctuation(code));
        }
    }

    /** @param code the stored spelling */
    public record Known(
            String domain,
            String code,
            String workspace,
            @Nullable String campaign,
            @Nullable String externalId,
            @Nullable Long importedClicks) {}

    record Resolved(List<@Nullable Known> links) {}

    record CampaignSize(long links) {}

    private final InternalClient create;
    private final Site site;

    LinkDirectory(InternalClients clients, Site site) {
        this.create = clients.create();
        this.site = site;
    }

    /** The domain that a request to this host is for. Throws {@link InvalidInputException} if it is no host. */
    public String domainOf(String host) {
        String name = DomainName.normalize(host);
        return DomainName.isAddress(name) ? site.defaultDomain() : name;
    }

    /** The link that each spelling reaches; one that reaches none is left out. Up to 5,000 at once. */
    public Map<Name, Known> resolve(Collection<Name> names) {
        return resolve(names, create);
    }

    /** Gives up early, for a caller that can do without the answer. */
    public Optional<Known> findQuickly(Name name) {
        return Optional.ofNullable(resolve(List.of(name), quick()).get(name));
    }

    /** Null while the create service isn't answering. */
    public @Nullable Long campaignSize(String workspace, String campaign) {
        try {
            return quick().post(
                            "/internal/v1/campaigns/size",
                            Map.of("workspace", workspace, "name", campaign),
                            CampaignSize.class)
                    .links();
        } catch (ProblemException unavailable) {
            return null;
        }
    }

    private InternalClient quick() {
        return create.within(Duration.ofSeconds(3));
    }

    /** As for a visitor, punctuation at the end is dropped only if no link has it. */
    private static Map<Name, Known> resolve(Collection<Name> names, InternalClient client) {
        Map<Name, Known> found = ask(
                names.stream()
                        .flatMap(name -> Stream.of(name, name.bare()))
                        .distinct()
                        .toList(),
                client);
        for (Name name : names) {
            found.computeIfAbsent(name, missing -> found.get(missing.bare()));
        }
        return found;
    }

    private static Map<Name, Known> ask(List<Name> names, InternalClient client) {
        List<Name> asked =
                names.stream().filter(name -> ShortCode.canExist(name.code())).toList();
        Map<Name, Known> found = new HashMap<>();
        if (!asked.isEmpty()) {
            List<@Nullable Known> answers = client.post(
                            "/internal/v1/links/resolve", Map.of("links", asked), Resolved.class)
                    .links();
            for (int i = 0; i < asked.size(); i++) {
                Known link = answers.get(i);
                if (link != null) {
                    found.put(asked.get(i), link);
                }
            }
        }
        return found;
    }
}

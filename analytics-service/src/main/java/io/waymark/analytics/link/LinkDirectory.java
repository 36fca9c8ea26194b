package io.waymark.analytics.link;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.internal.LinkLookupApi;
import io.waymark.contract.internal.LinkLookupApi.CampaignName;
import io.waymark.contract.internal.LinkLookupApi.LinkNames;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLinks;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What only the create service knows about links. It is asked each time, so what it wipes is gone from here too. */
@Singleton
public final class LinkDirectory {
    private static final Duration QUICK = Duration.ofSeconds(3);

    private final LinkLookupApi create;
    private final Site site;

    LinkDirectory(LinkLookupApi create, Site site) {
        this.create = create;
        this.site = site;
    }

    /** The domain that a request to this host is for. Throws {@link InvalidInputException} if it is no host. */
    public String domainOf(String host) {
        return DomainName.ofHost(DomainName.normalize(host), site.defaultDomain());
    }

    /** The link that each spelling reaches; one that reaches none is left out. Up to 5,000 at once. */
    public Map<LinkName, ResolvedLink> resolve(Collection<LinkName> names) {
        return resolve(names, UnaryOperator.identity());
    }

    /** Gives up early, for a caller that can do without the answer. */
    public Optional<ResolvedLink> findQuickly(LinkName name) {
        return Optional.ofNullable(
                resolve(List.of(name), LinkDirectory::quickly).get(name));
    }

    /** Null while the create service isn't answering. */
    public @Nullable Long campaignSize(String workspace, String campaign) {
        try {
            return quickly(create.campaignSize(new CampaignName(workspace, campaign)))
                    .await()
                    .indefinitely()
                    .links();
        } catch (ProblemException unavailable) {
            return null;
        }
    }

    public List<LinkName> tagged(String workspace, String tag) {
        return create.tagged(new LinkLookupApi.TagName(workspace, tag))
                .await()
                .indefinitely()
                .links();
    }

    public LinkLookupApi.Shared shared(String secret) {
        return create.shared(new LinkLookupApi.ShareSecret(secret)).await().indefinitely();
    }

    public @Nullable String ownerOf(String domain) {
        return create.ownerOf(new LinkLookupApi.Host(domain))
                .await()
                .indefinitely()
                .workspace();
    }

    private static <T> Uni<T> quickly(Uni<T> call) {
        return call.ifNoItem()
                .after(QUICK)
                .failWith(() -> ProblemType.UNAVAILABLE
                        .with("The create service is not answering. Try again shortly.")
                        .retryAfter(QUICK));
    }

    private static LinkName bare(LinkName name) {
        return new LinkName(name.domain(), ShortCode.withoutTrailingPunctuation(name.code()));
    }

    /** As for a visitor, punctuation at the end is dropped only if no link has it. */
    private Map<LinkName, ResolvedLink> resolve(
            Collection<LinkName> names, UnaryOperator<Uni<ResolvedLinks>> deadline) {
        Map<LinkName, ResolvedLink> found = ask(
                names.stream()
                        .flatMap(name -> Stream.of(name, bare(name)))
                        .distinct()
                        .toList(),
                deadline);
        for (LinkName name : names) {
            found.computeIfAbsent(name, missing -> found.get(bare(missing)));
        }
        return found;
    }

    private Map<LinkName, ResolvedLink> ask(List<LinkName> names, UnaryOperator<Uni<ResolvedLinks>> deadline) {
        List<LinkName> asked =
                names.stream().filter(name -> ShortCode.canExist(name.code())).toList();
        Map<LinkName, ResolvedLink> found = new HashMap<>();
        if (!asked.isEmpty()) {
            List<@Nullable ResolvedLink> answers = deadline.apply(create.resolve(new LinkNames(asked)))
                    .await()
                    .indefinitely()
                    .links();
            for (int i = 0; i < asked.size(); i++) {
                ResolvedLink link = answers.get(i);
                if (link != null) {
                    found.put(asked.get(i), link);
                }
            }
        }
        return found;
    }
}

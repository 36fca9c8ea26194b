package io.waymark.create.importing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Links;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The codes that an import must fit in with: those in the table, and those that its earlier rows take. */
final class Namespace {
    private final Links links;
    private final SetMultimap<LinkKey, CodeOwner> holders =
            MultimapBuilder.hashKeys().hashSetValues(1).build();

    Namespace(Links links) {
        this.links = links;
    }

    /** Reads the rows that the wanted links could collide with or take visitors from. */
    void load(List<Link> wanted) {
        List<LinkName> ids = wanted.stream()
                .flatMap(link -> Stream.concat(Stream.of(link.code()), stems(link.code()).stream())
                        .map(code -> new LinkName(link.domain(), code)))
                .toList();
        links.sharingKeys(ids).await().indefinitely().forEach(this::add);
    }

    Map<Integer, Link> inTheirPaths(List<Link> wanted) {
        return links.inTheirPaths(wanted).await().indefinitely();
    }

    void add(Link link) {
        holders.put(link.key(), CodeOwner.of(link));
    }

    void forget() {
        holders.clear();
    }

    /** The holder that keeps this link out: of several, the one that its spelling reaches. */
    Optional<CodeOwner> blocking(Link wanted) {
        return holders.get(wanted.key()).stream()
                .filter(holder -> holder.blocks(wanted))
                .max(Comparator.comparing(holder -> holder.isReachedBy(wanted.code())));
    }

    /** Another workspace's code that visitors of this spelling reach today, as {@code docs.} reaches {@code docs}. */
    Optional<String> shadowedBy(Link wanted) {
        return stems(wanted.code()).stream()
                .filter(stem -> holders.get(new LinkKey(wanted.domain(), ShortCode.fold(stem))).stream()
                        .anyMatch(holder ->
                                holder.isReachedBy(stem) && !holder.workspace().equals(wanted.workspace())))
                .findFirst();
    }

    private static List<String> stems(String code) {
        String unmarked =
                code.charAt(code.length() - 1) == ShortCode.PREVIEW_MARK ? code.substring(0, code.length() - 1) : code;
        String bare = ShortCode.withoutTrailingPunctuation(unmarked);
        if (bare.equals(code)) {
            return List.of();
        }
        return Stream.of(unmarked, bare, CharMatcher.is(ShortCode.PREVIEW_MARK).trimTrailingFrom(bare))
                .filter(stem -> !stem.equals(code) && ShortCode.canExist(stem))
                .distinct()
                .toList();
    }
}

package io.waymark.tabular.links;

import com.google.common.base.Ascii;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.Destination;
import io.waymark.core.url.PathSegment;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the links that lead to another link of the same file, and leads them straight to its destination. A link that is
 * closed or has rules is not passed over, so one that leads to it stays as it is.
 */
public final class Chains {
    private static final int MOST_HOSTS = 1_000;
    private static final int MOST_CHARACTERS = 10_000_000;
    private static final int MOST_HOPS = 10;
    private static final Pattern ADDRESS = Pattern.compile("(?i)https?://([^/:?#]+)(?::\\d+)?/([^?#]*[^?#/])/?");

    private final Placement placement;
    private final @Nullable String defaultDomain;
    private final Set<String> ownHosts = new HashSet<>();
    private final BloomFilter<CharSequence> destinationHosts =
            BloomFilter.create(Funnels.unencodedCharsFunnel(), 100_000, 0.001);

    /** For each link that another leads to: its destination, or nothing if it can't be passed over. */
    private final Map<LinkName, String> onward = new HashMap<>();

    private long characters;

    /** {@code defaultDomain} is null where it isn't known. */
    public Chains(Placement placement, @Nullable String defaultDomain) {
        this.placement = placement;
        this.defaultDomain = defaultDomain;
    }

    /** Call it for every row, and then {@link #rowsOf}. */
    public void note(ImportRow row) {
        if (ownHosts.size() < MOST_HOSTS) {
            namesOf(row).forEach(name -> ownHosts.add(name.domain()));
        }
        linkAt(row.get(ImportField.URL)).ifPresent(name -> destinationHosts.put(name.domain()));
    }

    /** Only a file that may have such links is read twice more. The caller closes the stream. */
    public Stream<ImportRow> rowsOf(LinkFile file) throws IOException {
        if (onward.isEmpty() && ownHosts.stream().anyMatch(destinationHosts::mightContain)) {
            file.survey(row -> linkAt(row.get(ImportField.URL))
                    .filter(name -> ownHosts.contains(name.domain()))
                    .ifPresent(name -> keep(name, "")));
            file.survey(row -> namesOf(row)
                    .filter(name -> "".equals(onward.get(name)) && LinkState.isPlain(row))
                    .forEach(name -> keep(name, row.get(ImportField.URL))));
        }
        return onward.isEmpty() ? file.rows() : file.rows().map(this::straighten);
    }

    private void keep(LinkName name, String destination) {
        if (characters < MOST_CHARACTERS && !destination.equals(onward.put(name, destination))) {
            characters += name.toString().length() + destination.length() + 100;
        }
    }

    private ImportRow straighten(ImportRow row) {
        String url = row.get(ImportField.URL);
        for (int hops = 0; hops < MOST_HOPS; hops++) {
            String next = linkAt(url).map(onward::get).orElse("");
            if (next.isEmpty()) {
                return hops == 0 ? row : row.leadingTo(url);
            }
            url = next;
        }
        return row;
    }

    /** As it was at its source, and as it will be here. */
    private Stream<LinkName> namesOf(ImportRow row) {
        try {
            return Address.allOf(row, placement).stream()
                    .flatMap(address -> Stream.of(
                                    address.domain(),
                                    placement.domainOf(address) == null ? defaultDomain : placement.domainOf(address))
                            .filter(Objects::nonNull)
                            .map(host -> new LinkName(
                                    Ascii.toLowerCase(host), address.code().spelling())));
        } catch (InvalidInputException reportedLater) {
            return Stream.empty();
        }
    }

    private static Optional<LinkName> linkAt(String url) {
        Matcher parts = ADDRESS.matcher(url);
        return url.length() <= Destination.MAX_BYTES && parts.matches()
                ? Optional.ofNullable(PathSegment.decode(parts.group(2)))
                        .map(code -> new LinkName(Ascii.toLowerCase(parts.group(1)), code))
                : Optional.empty();
    }
}

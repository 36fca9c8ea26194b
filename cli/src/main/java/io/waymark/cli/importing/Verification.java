package io.waymark.cli.importing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.Trial;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import io.waymark.outbound.OutboundHttp;
import io.waymark.tabular.links.Address;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.Placement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/**
 * Asks two servers for a link, and compares where they lead. HEAD uses up no limited link, and the query shows whether a
 * visitor's is passed on.
 */
record Verification(
        LinksApi links,
        Placement placement,
        String defaultDomain,
        @Nullable HttpUrl oldServer,
        HttpUrl newServer) {
    /** It describes no device, so it meets the same rules on both sides. */
    static final String USER_AGENT = "Waymark-verify";

    private static final String QUERY = "verify=1";
    private static final OutboundHttp HTTP = new OutboundHttp(Duration.ofSeconds(20));

    record Difference(String link, String old, String waymark) {}

    /** {@code location} is null where the link leads nowhere. */
    private record Answer(int status, @Nullable String location) {
        boolean isClosed() {
            return location == null && (status == 404 || status == 410 || status == 403);
        }

        @Override
        public String toString() {
            return location == null ? "status " + status : "leads to " + location;
        }
    }

    static HttpUrl serverAt(String option, String address) {
        HttpUrl url = HttpUrl.parse(address.contains("://") ? address : "https://" + address);
        if (url == null) {
            throw new InvalidInputException(
                    option, Input.quote(address) + " is not an address such as https://s.example.com.");
        }
        return url;
    }

    List<Difference> differences(ImportRow row) {
        try {
            return Address.allOf(row, placement).stream()
                    .flatMap(address -> compare(row, address).stream())
                    .toList();
        } catch (InvalidInputException unreadable) {
            return List.of(new Difference("line " + row.line(), "not asked", unreadable.detail()));
        }
    }

    private Optional<Difference> compare(ImportRow row, Address address) {
        String domain = DomainName.normalize(requireNonNullElse(placement.domainOf(address), defaultDomain));
        String code = address.code().spelling();
        Answer old = oldServer == null
                ? ask(serverAt("domain", requireNonNullElse(address.domain(), domain)), null, code)
                : ask(oldServer, address.domain(), code);
        Answer ours = ask(newServer, domain, code);
        if (ours.status() == 200) {
            // A link with a password or a limit shows a page to a machine.
            ours = new Answer(
                    200,
                    links.tryOut(domain, code, new Trial(null, null, null, null, null, null, QUERY, null))
                            .url());
        }
        boolean straightened = row.via() != null
                && same(old.location(), row.via(), false)
                && same(ours.location(), row.get(ImportField.URL), false);
        return (old.isClosed() && ours.isClosed()) || straightened || same(old.location(), ours.location(), true)
                ? Optional.empty()
                : Optional.of(new Difference(domain + "/" + code, old.toString(), ours.toString()));
    }

    private static Answer ask(HttpUrl server, @Nullable String host, String code) {
        Request.Builder request = new Request.Builder()
                .head()
                .header("User-Agent", USER_AGENT)
                .url(server.newBuilder()
                        .encodedPath("/" + PathSegment.encodeKeepingSlashes(code))
                        .encodedQuery(QUERY)
                        .build());
        if (host != null) {
            request.header("Host", DomainName.normalize(host));
        }
        return Api.retrying(() -> {
            try {
                OutboundHttp.Reply reply = HTTP.send(request.build()).join();
                return new Answer(
                        reply.status(),
                        reply.status() / 100 == 3 ? reply.headers().get("Location") : null);
            } catch (CompletionException failure) {
                throw new ApiException(Exit.TRY_LATER, server + " did not answer: " + failure.getCause() + ".");
            }
        });
    }

    /** As a browser reads them. Servers order and escape a forwarded query in their own ways. */
    private static boolean same(@Nullable String one, @Nullable String other, boolean withProbe) {
        return one != null && other != null && parts(one, withProbe).equals(parts(other, withProbe));
    }

    private static List<String> parts(String location, boolean withProbe) {
        HttpUrl url = HttpUrl.parse(location);
        if (url == null) {
            return List.of(location);
        }
        Stream<String> query = IntStream.range(0, url.querySize())
                .mapToObj(i -> url.queryParameterName(i) + "=" + Strings.nullToEmpty(url.queryParameterValue(i)))
                .filter(pair -> !pair.equals("=") && (withProbe || !pair.equals(QUERY)))
                .sorted();
        return Stream.concat(
                        Stream.of(
                                url.scheme(),
                                url.host(),
                                String.valueOf(url.port()),
                                url.pathSegments().toString(),
                                Strings.nullToEmpty(url.fragment())),
                        query)
                .toList();
    }
}

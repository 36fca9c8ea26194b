package io.waymark.cli.links;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.cli.remote.Api;
import io.waymark.core.code.ShortCode;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** A link as people name it: {@code abc}, {@code go.example/abc} or the whole short URL. */
record LinkName(@Nullable String domain, String code) {
    static final String HELP = "A short link, domain/code, or a code on the default domain.";

    static LinkName parse(String written) {
        if (!written.contains("/")) {
            return new LinkName(null, ShortCode.of(written).spelling());
        }
        WebUrl url = WebUrl.parse(written.contains("://") ? written : "https://" + written);
        String code = PathSegment.decode(CharMatcher.is('/').trimFrom(url.path()));
        return new LinkName(
                DomainName.normalize(String.valueOf(url.host())),
                ShortCode.of(Strings.nullToEmpty(code)).spelling());
    }

    /** Its path below one of the API's collections of links. */
    String below(String collection, Api api) {
        String host = domain == null
                ? api.get("/api/v1/policy/public").path("defaultDomain").asText()
                : domain;
        return collection + "/" + PathSegment.encode(host) + "/" + PathSegment.encode(code);
    }

    String path(Api api) {
        return below("/api/v1/links", api);
    }
}

package io.waymark.cli.links;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import io.waymark.cli.remote.Api;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.PastedLink;
import io.waymark.core.url.DomainName;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WebUrl;
import org.jspecify.annotations.Nullable;

/** A link as people name it: {@code abc}, {@code go.example/abc} or the whole short URL. */
public record LinkArgument(@Nullable String domain, String code) {
    public static final String HELP = "A short link, domain/code, or a code on the default domain.";

    public static LinkArgument parse(String written) {
        if (!PastedLink.hasHost(Ascii.toLowerCase(written))) {
            return new LinkArgument(null, ShortCode.of(written).spelling());
        }
        WebUrl url = WebUrl.parse(written.contains("://") ? written : "https://" + written);
        String code = PathSegment.decode(CharMatcher.is('/').trimFrom(url.path()));
        return new LinkArgument(
                DomainName.normalize(String.valueOf(url.host())),
                ShortCode.of(Strings.nullToEmpty(code)).spelling());
    }

    /** The default domain is the server's to say. */
    public String domainOn(Api api) {
        return domain == null ? api.of(InstallationApi.class).publicPolicy().defaultDomain() : domain;
    }
}

package io.waymark.redirect.visit;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.input.Texts;
import io.waymark.core.routing.Browser;
import io.waymark.core.routing.Device;
import io.waymark.core.routing.Languages;
import io.waymark.core.routing.Visitor;
import io.waymark.platform.location.Place;
import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request as rules see it. Each thing is worked out when it is first asked for, so a plain link pays for none. */
final class RequestVisitor implements Visitor {
    private final HttpServerRequest request;
    private final Visitors visitors;
    private @Nullable List<String> devices;
    private @Nullable String browser;
    private @Nullable List<String> languages;
    private @Nullable String country;
    private @Nullable String cdnCountry;
    private @Nullable InetAddress address;
    private @Nullable String userAgent;

    RequestVisitor(HttpServerRequest request, Visitors visitors) {
        this.request = request;
        this.visitors = visitors;
    }

    @Override
    public List<String> devices() {
        if (devices == null) {
            devices = Device.of(userAgent());
        }
        return devices;
    }

    @Override
    public String browser() {
        if (browser == null) {
            browser = Browser.of(userAgent());
        }
        return browser;
    }

    @Override
    public List<String> languages() {
        if (languages == null) {
            languages = Languages.preferredIn(Strings.nullToEmpty(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE)));
        }
        return languages;
    }

    /** The file's word comes before the CDN's, as in stats. */
    @Override
    public String country() {
        if (country == null) {
            String found = place().country();
            country = Ascii.toUpperCase(found.isEmpty() ? cdnCountry() : found);
        }
        return country;
    }

    @Override
    public String city() {
        return place().city();
    }

    @Override
    public InetAddress address() {
        if (address == null) {
            address = visitors.address(request);
        }
        return address;
    }

    @Override
    public String query() {
        return Strings.nullToEmpty(request.query());
    }

    @Override
    public String userAgent() {
        if (userAgent == null) {
            userAgent = Texts.truncate(
                    Strings.nullToEmpty(request.getHeader(HttpHeaders.USER_AGENT)), ClickBatch.LONGEST_TEXT, "");
        }
        return userAgent;
    }

    String cdnCountry() {
        if (cdnCountry == null) {
            cdnCountry = visitors.cdnCountry(request);
        }
        return cdnCountry;
    }

    private Place place() {
        return visitors.places().areKnown() ? visitors.places().of(address()) : Place.NOWHERE;
    }
}

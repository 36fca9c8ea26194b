package io.waymark.console.adapter;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import io.vertx.core.net.HostAndPort;
import io.waymark.console.form.Form;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.WebApplicationException;
import java.io.IOException;
import java.net.URI;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One request of a program that was written for another shortener. */
@RequestScoped
public class KeyedCall {
    private static final Logger LOG = Logger.getLogger(KeyedCall.class);

    private final Viewer viewer;
    private final Site site;
    private String key = "";

    KeyedCall(Viewer viewer, Site site) {
        this.viewer = viewer;
        this.site = site;
    }

    public void useKey(@Nullable String given) {
        key = Strings.nullToEmpty(given).strip();
    }

    String key() {
        String given = key.isEmpty() ? Strings.nullToEmpty(viewer.request().getHeader("X-Api-Key")) : key;
        if (!given.matches("[!-~]+")) {
            throw ProblemException.unauthenticated("Give a Waymark API key.");
        }
        return given;
    }

    public Form query() {
        return Form.parse(viewer.request().query());
    }

    /** A client that calls a short domain expects its links there. */
    public String defaultDomain() {
        HostAndPort asked = viewer.request().authority();
        String host = asked == null ? "" : Ascii.toLowerCase(asked.host());
        boolean isShort = host.contains(".")
                && !DomainName.isAddress(host)
                && !host.equals(URI.create(site.consoleUrl()).getHost());
        return isShort ? host : site.defaultDomain();
    }

    /** What went wrong, in our own terms. */
    public static Problem problemOf(Exception failure) {
        if (failure instanceof ProblemException refused) {
            return refused.problem();
        }
        if (failure instanceof InvalidInputException invalid) {
            return Problem.of(invalid);
        }
        if (failure instanceof WebApplicationException || failure instanceof IOException) {
            return ProblemType.MALFORMED.with("The request can't be read.");
        }
        LOG.error("A call to another shortener's API failed", failure);
        return ProblemType.FAULT.with("The console failed. Its log has the cause.");
    }
}

package io.waymark.redirect.visit;

import com.google.common.base.Preconditions;
import io.waymark.core.click.Referrer;
import io.waymark.core.code.ShortCode;
import io.waymark.core.url.PathSegment;
import io.waymark.pages.Language;
import java.nio.charset.StandardCharsets;

/** A path, host or referrer may be anything: none of them may throw. */
public final class RequestFuzz {
    private RequestFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String received = new String(input, StandardCharsets.ISO_8859_1);
        new Domains("go.example").of(received);
        Referrer.host(received);
        Language.accepted(received);
        String name = PathSegment.decode(received);
        for (RequestedCode wanted = name == null ? null : RequestedCode.of(name);
                wanted != null;
                wanted = wanted.otherwise()) {
            Preconditions.checkState(
                    ShortCode.fold(wanted.spelling()).indexOf('\0') < 0, "PostgreSQL would refuse the query");
        }
    }
}

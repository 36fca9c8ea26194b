package io.waymark.core.routing;

import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What rules can ask about a visitor. Each is asked only if a rule needs it. Text that is not known is empty. */
public interface Visitor {
    /** One of whom nothing is known, whom only rules about the time can take. */
    Visitor UNKNOWN = new Described(List.of(), "", List.of(), "", "", null, "", "");

    List<String> devices();

    String browser();

    List<String> languages();

    String country();

    String city();

    @Nullable
    InetAddress address();

    /** As received, without its question mark. */
    String query();

    String userAgent();

    record Described(
            List<String> devices,
            String browser,
            List<String> languages,
            String country,
            String city,
            @Nullable InetAddress address,
            String query,
            String userAgent)
            implements Visitor {}
}

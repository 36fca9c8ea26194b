package io.waymark.console.api;

import io.waymark.client.RestClients;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.console.viewer.Viewer;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.platform.ClientAddress;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The public API, which is all that the console knows of Waymark. */
@Singleton
public final class Api {
    private final Viewer viewer;
    private final RestClients asViewer;
    private final RestClients asPerson;
    private final RestClients anonymously;

    Api(ConsoleSettings settings, Viewer viewer, ClientAddress addresses) {
        this.viewer = viewer;
        asViewer = clients(settings, () -> headersOf(viewer, viewer.group(), addresses));
        asPerson = clients(settings, () -> headersOf(viewer, "", addresses));
        // Without the viewer's address, all visitors would share the console's rate limit.
        anonymously = clients(settings, () -> addresses.onBehalfOf(viewer.address()));
    }

    /** Clients of the API that send these headers, which are asked for at each call. */
    public static RestClients clients(ConsoleSettings settings, Supplier<Map<String, String>> headers) {
        return new RestClients("The API", settings.apiUrl(), settings.apiDeadline(), headers, false);
    }

    /** Calls as the viewer, in their workspace. */
    public <T> T of(Class<T> api) {
        viewer.requireNamedWorkspace();
        return asViewer.of(api);
    }

    /** Calls as the viewer in their own workspace, for what is not the chosen workspace's business. */
    public <T> T personal(Class<T> api) {
        return asPerson.of(api);
    }

    /** Calls with no login. */
    public <T> T anonymous(Class<T> api) {
        return anonymously.of(api);
    }

    private static Map<String, String> headersOf(Viewer viewer, String group, ClientAddress addresses) {
        Map<String, String> headers = new HashMap<>(addresses.onBehalfOf(viewer.address()));
        headers.put("Authorization", "Bearer " + viewer.accessToken());
        if (!group.isEmpty()) {
            headers.put(WorkspaceHeader.NAME, WorkspaceHeader.write(group));
        }
        return headers;
    }
}

package io.waymark.console.api;

import io.waymark.client.RestClients;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.console.viewer.Viewer;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.platform.ClientAddress;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The public API, which is all that the console knows of Waymark. */
@Singleton
public final class Api {
    private final Viewer viewer;
    private final RestClients asViewer;
    private final RestClients asPerson;
    private final RestClients anonymously;
    private final Map<Class<?>, Object> viewerClients = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> personalClients = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> anonymousClients = new ConcurrentHashMap<>();

    Api(ConsoleSettings settings, Viewer viewer, ClientAddress clients) {
        this.viewer = viewer;
        asViewer = new RestClients(
                "The API",
                settings.apiUrl(),
                settings.apiDeadline(),
                () -> headersOf(viewer, viewer.group(), clients),
                false);
        asPerson = new RestClients(
                "The API", settings.apiUrl(), settings.apiDeadline(), () -> headersOf(viewer, "", clients), false);
        // Without the viewer's address, all visitors would share the console's rate limit.
        anonymously = new RestClients(
                "The API",
                settings.apiUrl(),
                settings.apiDeadline(),
                () -> clients.onBehalfOf(viewer.address()),
                false);
    }

    /** Calls as the viewer, in their workspace. */
    public <T> T of(Class<T> api) {
        viewer.requireNamedWorkspace();
        return api.cast(viewerClients.computeIfAbsent(api, asViewer::of));
    }

    /** Calls as the viewer in their own workspace, for what is not the chosen workspace's business. */
    public <T> T personal(Class<T> api) {
        return api.cast(personalClients.computeIfAbsent(api, asPerson::of));
    }

    /** Calls with no login. */
    public <T> T anonymous(Class<T> api) {
        return api.cast(anonymousClients.computeIfAbsent(api, anonymously::of));
    }

    private static Map<String, String> headersOf(Viewer viewer, String group, ClientAddress clients) {
        Map<String, String> headers = new HashMap<>(clients.onBehalfOf(viewer.address()));
        headers.put("Authorization", "Bearer " + viewer.accessToken());
        if (!group.isEmpty()) {
            headers.put(WorkspaceHeader.NAME, WorkspaceHeader.write(group));
        }
        return headers;
    }
}

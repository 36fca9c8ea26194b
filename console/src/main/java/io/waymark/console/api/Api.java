package io.waymark.console.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.console.viewer.Viewer;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WorkspaceHeader;
import jakarta.inject.Singleton;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The public API, which is all that the console knows of Waymark. */
@Singleton
public final class Api {
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(3))
            .build();
    private final ConsoleSettings settings;
    private final Viewer viewer;
    private final ObjectMapper json;

    Api(ConsoleSettings settings, Viewer viewer, ObjectMapper json) {
        this.settings = settings;
        this.viewer = viewer;
        this.json = json;
    }

    /** A call below {@code /api/v1}, as the viewer and in their workspace. Each segment is escaped. */
    public ApiCall at(String... segments) {
        ApiCall call = anonymouslyAt(segments).bearing(viewer.accessToken());
        String group = viewer.group();
        return group.isEmpty() ? call : call.header(WorkspaceHeader.NAME, WorkspaceHeader.write(group));
    }

    /** A call with no login. It carries the viewer's address, or all visitors would share the console's rate limit. */
    public ApiCall anonymouslyAt(String... segments) {
        if (Stream.of(segments).anyMatch(segment -> segment.matches("\\.{0,2}"))) {
            throw new InvalidInputException("form", "There is nothing by that name.");
        }
        String path = Stream.of(segments).map(PathSegment::encode).collect(Collectors.joining("/", "/api/v1/", ""));
        return new ApiCall(client, json, settings.apiUrl().resolve(path), settings.apiDeadline())
                .header("X-Forwarded-For", viewer.address());
    }
}

package io.waymark.console.adapter;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import io.waymark.client.RestClients;
import io.waymark.console.api.Api;
import io.waymark.console.link.LinkSearch;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.stats.StatsApi;
import io.waymark.platform.ClientAddress;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls the public API with the key that the request carries. */
@Singleton
public final class KeyedApi {
    private final RestClients clients;
    private final KeyedCall call;

    KeyedApi(ConsoleSettings settings, Viewer viewer, KeyedCall call, ClientAddress addresses) {
        this.call = call;
        this.clients = Api.clients(
                settings,
                () -> ImmutableMap.<String, String>builder()
                        .putAll(addresses.onBehalfOf(viewer.address()))
                        .put("Authorization", "Bearer " + call.key())
                        .build());
    }

    public <T> T of(Class<T> api) {
        // A missing key is refused here, before any call is made.
        var unused = call.key();
        return clients.of(api);
    }

    public LinkSearch search(String text, List<String> tags, @Nullable String domain) {
        return new LinkSearch(
                of(LinksApi.class),
                of(StatsApi.class),
                of(LinkJobsApi.class),
                new LinkJobsApi.LinkFilter(
                        Strings.emptyToNull(text), tags.isEmpty() ? null : tags, null, domain, null, null));
    }
}

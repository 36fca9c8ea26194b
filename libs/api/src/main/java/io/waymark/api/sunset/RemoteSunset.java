package io.waymark.api.sunset;

import io.quarkus.arc.DefaultBean;
import io.smallrye.mutiny.Uni;
import io.waymark.api.internal.InternalClient;
import io.waymark.api.internal.InternalClients;
import io.waymark.core.policy.Sunset;
import jakarta.inject.Singleton;
import java.time.Duration;

@Singleton
@DefaultBean
final class RemoteSunset implements SunsetSource {
    private final InternalClient create;

    RemoteSunset(InternalClients clients) {
        create = clients.create().within(Duration.ofSeconds(3));
    }

    @Override
    public Uni<Sunset> read() {
        return Uni.createFrom()
                .completionStage(() -> create.sendAsync("GET", "/internal/v1/sunset", null, Sunset.class));
    }
}

package io.waymark.abuse.audit;

import io.waymark.contract.internal.PeopleLookupApi;
import io.waymark.contract.internal.PeopleLookupApi.Ids;
import io.waymark.contract.internal.PeopleLookupApi.NamesById;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Set;

/** The names behind ids, which the create service has. A moderator can do with ids while it is down. */
@Singleton
public final class PeoplesNames {
    private static final Duration WAIT = Duration.ofSeconds(2);

    private final PeopleLookupApi create;

    PeoplesNames(PeopleLookupApi create) {
        this.create = create;
    }

    public Map<String, String> of(Set<String> ids) {
        return create.names(new Ids(ids))
                .map(NamesById::names)
                .ifNoItem()
                .after(WAIT)
                .fail()
                .onFailure()
                .recoverWithItem(Map.of())
                .await()
                .indefinitely();
    }
}

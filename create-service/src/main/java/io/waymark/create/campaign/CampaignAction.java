package io.waymark.create.campaign;

import io.waymark.core.link.Link;
import io.waymark.core.policy.Policy;
import io.waymark.create.link.editing.OwnerActions;
import jakarta.ws.rs.DELETE;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;

/** What can be done to all links of a campaign. */
enum CampaignAction {
    DISABLE,
    ENABLE,
    EXPIRE,
    DELETE;

    static Optional<CampaignAction> named(String name) {
        return Arrays.stream(values())
                .filter(action -> Policy.spelling(action).equals(name))
                .findFirst();
    }

    Link applyTo(Link link, Instant now) {
        return switch (this) {
            case DISABLE -> OwnerActions.disableWithCampaign(link);
            case ENABLE -> OwnerActions.enableWithCampaign(link);
            case EXPIRE -> OwnerActions.expire(link, now);
            case DELETE -> OwnerActions.delete(link);
        };
    }
}

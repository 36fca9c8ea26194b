package io.waymark.create.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CreationPolicyTest {
    @ParameterizedTest
    @CsvSource({
        "internal, false, false, false, true",
        "registered, false, false, true, false",
        "anonymous, true, true, true, true"
    })
    void eachPolicyAdmitsItsOwnKindOfCreator(
            String policy, boolean stranger, boolean unverified, boolean verified, boolean withRole) {
        CreationPolicy creators =
                new CreationPolicy(Plan.of(Policy.fromEnvironment(Map.of("WAYMARK_POLICY_CREATORS", policy))));

        assertThat(creators.allows(new Caller("anonymous", "anonymous", Set.of(), Set.of(), null)))
                .isEqualTo(stranger);
        assertThat(creators.allows(user(Permission.CREATE))).isEqualTo(unverified);
        assertThat(creators.allows(user(Permission.CREATE, Trait.VERIFIED_EMAIL)))
                .isEqualTo(verified);
        assertThat(creators.allows(user(Permission.CREATE, Trait.INTERNAL_CREATOR)))
                .isEqualTo(withRole);
        assertThat(creators.allows(user(Permission.READ, Trait.values()))).isFalse();
    }

    private static Caller user(Permission permission, Trait... traits) {
        return new Caller("a", "user:a", Set.of(permission), Set.of(traits), null);
    }
}

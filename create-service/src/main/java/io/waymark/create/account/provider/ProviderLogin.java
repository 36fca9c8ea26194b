package io.waymark.create.account.provider;

import io.waymark.contract.access.Identity;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import org.jspecify.annotations.Nullable;

/**
 * What a session keeps of a sign-in at the provider, encrypted.
 *
 * @param client the console's, which has the secret: the create service needs it only to ask about this person again
 * @param accessToken kept only if release 1.0 would accept it, for the time of an upgrade
 */
public record ProviderLogin(
        ProviderClient client,
        Identity identity,
        String idToken,
        @Nullable String refreshToken,
        @Nullable String accessToken) {}

package io.waymark.console.viewer;

import io.waymark.contract.account.SessionsApi.AccessToken;
import java.util.function.Supplier;

/**
 * The viewer's login.
 *
 * @param first the token as the request began
 * @param accessToken asked at each call, since a page can outlast one
 * @param forget drops this replica's token, after a change to the viewer's workspaces
 */
public record AccountSession(AccessToken first, Supplier<String> accessToken, Runnable forget) {
    /** Its key in the request's context. */
    public static final String KEY = AccountSession.class.getName();
}

package io.waymark.console.viewer;

import io.quarkus.security.credential.Credential;
import java.util.List;
import java.util.function.Supplier;

/** A built-in account's login. The token is asked for at each call, since a page can outlast one. */
public record AccountSession(List<String> groups, Supplier<String> accessToken) implements Credential {}

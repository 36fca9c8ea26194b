package io.waymark.core.moderation;

/** Asks the create service whether a secret is that of an anonymously made link. If not, the answer is a 404. */
public record SecretCheck(String domain, String code, String secret) {
    public static final String PATH = "/internal/v1/moderation/secret-checks";
}

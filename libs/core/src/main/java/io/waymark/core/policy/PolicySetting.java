package io.waymark.core.policy;

import java.util.Locale;

/** The policy's settings. They are declared here, not in a config mapping, because the command line reads them too. */
public enum PolicySetting {
    EDITABLE("policy.editable", "true", "Whether a link's destination can change. History is kept if it can."),
    CLICK_STATS("policy.click-stats", "exact", "`exact`, `best-effort`, `last-click` or `none`."),
    CREATORS("policy.creators", "registered", "Who may make links: `registered`, `internal` or `anonymous`."),
    PRIVATE_LINKS(
            "policy.private-links", "true", "Whether a code must be hard to guess. Codes grow longer to stay so."),
    RETENTION("policy.retention", "forever", "The default and longest life of a link: `forever` or a duration."),
    CUSTOM_DOMAINS("policy.custom-domains", "true", "Whether users may bring their own domains."),
    TRAFFIC("policy.traffic", "mixed", "`mixed`, `shared` or `per-recipient`, which keeps lookups away from Redis."),
    REVOCATION_DEADLINE(
            "policy.revocation-deadline",
            "60s",
            "The longest that a withdrawn link may still redirect anyone, while the database answers. At least 5s."),
    STALE_IF_ERROR(
            "policy.stale-if-error",
            "",
            "How much longer a cached link redirects while the database doesn't answer: 1h if editable, else 24h."),
    REPEAT_CLICK_WINDOW(
            "policy.repeat-click-window",
            "0s",
            "How long a browser may reuse a redirect, which leaves those clicks uncounted."),
    CDN_CACHING("policy.cdn-caching", "false", "Lets a CDN answer for us. Its clicks are only in its logs."),
    UNLIMITED_REDIRECTS(
            "policy.unlimited-redirects",
            "false",
            "Lets browsers keep a permanent redirect for good. It can never be taken back."),
    FAIL_CLOSED("policy.fail-closed", "false", "Holds every link with a 503 while no blocklist is loaded."),
    CLICK_SAMPLING("policy.click-sampling", "1", "Under `best-effort`, keeps one click in this many."),
    CODE_STRATEGY("codes.strategy", "random", "`random`, `encrypted-counter`, `pool`, `hash` or `counter`."),
    REDIRECT_STATUS("redirect.status", "302", "`302`, `301`, `307` or `308`."),
    GONE_STATUS("redirect.gone-status", "410", "The status of a deleted or expired link: `410` or `404`.");

    private final String property;
    private final String defaultValue;
    private final String description;

    PolicySetting(String name, String defaultValue, String description) {
        this.property = "waymark." + name;
        this.defaultValue = defaultValue;
        this.description = description;
    }

    public String property() {
        return property;
    }

    /** The environment variable, which is how messages name a setting. */
    public String variable() {
        return property.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }

    /** Empty where the default follows from another setting. */
    public String defaultValue() {
        return defaultValue;
    }

    public String description() {
        return description;
    }
}

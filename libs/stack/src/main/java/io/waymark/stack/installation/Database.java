package io.waymark.stack.installation;

/** An installation's databases. */
public enum Database {
    MAPPING,
    ANALYTICS,
    ABUSE,
    EXPORT;

    /** The service whose role owns the database, and which migrates it. */
    public Service owner() {
        return this == MAPPING ? Service.CREATE : Service.valueOf(name());
    }
}

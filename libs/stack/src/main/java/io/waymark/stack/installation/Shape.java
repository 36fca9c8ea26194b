package io.waymark.stack.installation;

/** How an installation's services are deployed. */
public enum Shape {
    /** A process for each service, with Redis and Kafka between them. */
    SPLIT,
    /** All of them in the {@code server} module's process, on PostgreSQL alone. */
    ONE_PROCESS;

    public static final String SERVER_MODULE = "server";
    public static final String SERVER_PART = "waymark";

    /** The Maven module whose jar runs the service. */
    public String moduleOf(Service service) {
        return this == SPLIT ? service.module() : SERVER_MODULE;
    }
}

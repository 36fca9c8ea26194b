package io.waymark.core.moderation;

/** Asks the create service to stop a workspace from making links, or to let it again. */
public record Suspension(String workspace, boolean suspended) {
    public static final String PATH = "/internal/v1/moderation/suspensions";
}

package io.waymark.core.url;

import io.waymark.core.input.Input;
import java.util.regex.Pattern;

/** A workspace is a person's own, a provider's group, a team that was made here, or that of all anonymous creators. */
public final class WorkspaceIds {
    public static final String FORMS = "user:SUBJECT, group:NAME, team:ID or anonymous";
    private static final Pattern TEAM = Pattern.compile("team:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    private static final Pattern NAMED = Pattern.compile("(user|group):.+|anonymous");

    private WorkspaceIds() {}

    public static String personal(String account) {
        return "user:" + account;
    }

    public static boolean isTeam(String id) {
        return TEAM.matcher(id).matches();
    }

    /** The header holds a team's id or a group's name. A name that looks like a team's id is never a group's. */
    public static String ofHeader(String name) {
        return isTeam(name) ? name : "group:" + name;
    }

    public static String checked(Input given) {
        String id = given.requiredLine(300);
        if (!isTeam(id) && !NAMED.matcher(id).matches()) {
            throw given.refused(Input.quote(id) + " is not a workspace's id. Use " + FORMS + ".");
        }
        return id;
    }
}

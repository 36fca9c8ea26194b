package io.waymark.core.url;

import com.google.common.base.CharMatcher;

/** The header that names a group's workspace. An ASCII name goes as it is, and any other percent-encoded as UTF-8. */
public final class WorkspaceHeader {
    public static final String NAME = "Waymark-Workspace";

    private WorkspaceHeader() {}

    public static String write(String group) {
        return CharMatcher.ascii().matchesAllOf(group) ? group : PathSegment.encode(group);
    }

    /** Also reads UTF-8 that was sent unescaped, as curl does. */
    public static String read(String header) {
        String decoded = PathSegment.decode(header);
        return decoded == null || CharMatcher.ascii().matchesAllOf(decoded) ? header : decoded;
    }
}

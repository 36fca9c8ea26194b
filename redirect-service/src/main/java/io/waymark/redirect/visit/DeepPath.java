package io.waymark.redirect.visit;

import io.waymark.core.code.ShortCode;
import io.waymark.core.url.PathSegment;
import java.util.ArrayList;
import java.util.List;

/** A path with slashes: a code of its own, or a code that forwards the rest. */
final class DeepPath {
    /** {@code rest} is as received. */
    record Ancestor(String spelling, String rest) {}

    private DeepPath() {}

    /** The codes that could forward it, the shortest first. An encoded slash is part of a code, and never ends one. */
    static List<Ancestor> ancestorsOf(String rawPath) {
        List<Ancestor> ancestors = new ArrayList<>();
        for (int slash = rawPath.indexOf('/'); slash >= 0; slash = rawPath.indexOf('/', slash + 1)) {
            String code = PathSegment.decode(rawPath.substring(0, slash));
            if (code == null || !ShortCode.canExist(code) || slash == rawPath.length() - 1) {
                break;
            }
            ancestors.add(new Ancestor(ShortCode.normalize(code), rawPath.substring(slash + 1)));
        }
        return ancestors;
    }
}

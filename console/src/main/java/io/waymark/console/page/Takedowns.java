package io.waymark.console.page;

import io.quarkus.qute.TemplateExtension;
import io.waymark.contract.abuse.ModerationApi.ModeratedLink;
import io.waymark.contract.link.LinkView;
import org.jspecify.annotations.Nullable;

/** Gives templates {@code link.takenDown}: the link is disabled, and its owner can't undo that. */
@TemplateExtension
public final class Takedowns {
    private Takedowns() {}

    public static boolean takenDown(LinkView link) {
        return isTakedown(link.status(), link.disabledBy());
    }

    static boolean takenDown(ModeratedLink link) {
        return isTakedown(link.status(), link.disabledBy());
    }

    private static boolean isTakedown(String status, @Nullable String disabledBy) {
        return status.equals("disabled") && !"owner".equals(disabledBy);
    }
}

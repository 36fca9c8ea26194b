package io.waymark.console.link;

import io.waymark.console.form.Form;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.NewLink;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Set;

/** Reads the fields of {@code tags/linkOptions.html}, which the forms for a new link and for an edit share. */
record LinkForm(Form form, ZoneId zone) {
    NewLink newLink() {
        return NewLink.with(options().build())
                .url(UtmTags.add(form.required("url"), form))
                .code(form.optional("code"))
                .domain(form.optional("domain"))
                .build();
    }

    /**
     * Leaves out what can't be sent back unchanged: the policy may fix the destination, a picker can't hold an expiry's
     * seconds, and the field of tags can't tell a comma in a tag from one between tags.
     */
    MergePatch<LinkPatch> changesTo(LinkView link) {
        LinkPatchBuilder changes = options();
        Set<String> cleared = new HashSet<>(form.has("title") ? Set.of() : Set.of("title"));
        if (!form.text("url").equals(link.url())) {
            changes.url(form.optional("url"));
        }
        if (form.text("tags").equals(tagsAsShown(link).strip())) {
            changes.tags(null);
        }
        if (form.text("expiresAt").equals(form.text("shownExpiry"))) {
            changes.expiresAt(null);
        } else if (!form.has("expiresAt")) {
            cleared.add("expiresAt");
        }
        return new MergePatch<>(changes.build(), cleared);
    }

    static String tagsAsShown(LinkView link) {
        return String.join(", ", link.tags());
    }

    private LinkPatchBuilder options() {
        return LinkPatchBuilder.builder()
                .title(form.optional("title"))
                .tags(form.items("tags"))
                .expiresAt(form.optionalTime("expiresAt", zone))
                .forwardQuery(form.has("forwardQuery"))
                .onQueryClash(form.optional("onQueryClash"));
    }
}

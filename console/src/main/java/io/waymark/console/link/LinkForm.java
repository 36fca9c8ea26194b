package io.waymark.console.link;

import static java.util.Objects.requireNonNullElse;

import io.waymark.console.form.Form;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.NewLink;
import io.waymark.core.input.Input;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
        String url = UtmTags.edit(form.text("url"), link.url(), form);
        if (form.has("url") && !url.equals(link.url())) {
            changes.url(url);
        }
        if (form.text("tags").equals(tagsAsShown(link).strip())) {
            changes.tags(null);
        }
        if (form.text("expiresAt").equals(form.text("shownExpiry"))) {
            changes.expiresAt(null);
        } else if (!form.has("expiresAt")) {
            cleared.add("expiresAt");
        }
        if (form.text("startsAt").equals(form.text("shownStart"))) {
            changes.startsAt(null);
        } else if (!form.has("startsAt")) {
            cleared.add("startsAt");
        }
        if (form.has("removePassword") && !form.has("password")) {
            cleared.add("password");
        }
        if (!form.has("maxClicks")) {
            cleared.add("maxClicks");
        }
        leaveOutSameDestinations(link, changes, cleared);
        return new MergePatch<>(changes.build(), cleared);
    }

    /** For many links at once, where a field that is empty or unticked leaves each link's own value. */
    MergePatch<LinkPatch> filledIn() {
        LinkPatch all = options().build();

        return new MergePatch<>(
                LinkPatchBuilder.builder(all)
                        .url(form.optional("url"))
                        .tags(form.has("tags") ? all.tags() : null)
                        .forwardQuery(ifTicked("forwardQuery"))
                        .onQueryClash(form.has("forwardQuery") ? all.onQueryClash() : null)
                        .forwardPath(ifTicked("forwardPath"))
                        .trackConversions(ifTicked("trackConversions"))
                        .rules(List.of().equals(all.rules()) ? null : all.rules())
                        .split(List.of().equals(all.split()) ? null : all.split())
                        .build(),
                Set.copyOf(form.all("clear")));
    }

    /** Each one that is sent is screened again, and counts against the limit on edits. */
    private void leaveOutSameDestinations(LinkView link, LinkPatchBuilder changes, Set<String> cleared) {
        RoutingForm routing = new RoutingForm(form, zone);
        changes.rules(routing.typedRules().equals(RoutingForm.shown(link, zone)) ? null : routing.rules());
        changes.split(routing.split().equals(requireNonNullElse(link.split(), List.of())) ? null : routing.split());
        if (Objects.equals(form.optional("fallbackUrl"), link.fallbackUrl())) {
            changes.fallbackUrl(null);
        } else if (!form.has("fallbackUrl")) {
            cleared.add("fallbackUrl");
        }
    }

    static String tagsAsShown(LinkView link) {
        return String.join(", ", link.tags());
    }

    private LinkPatchBuilder options() {
        RoutingForm routing = new RoutingForm(form, zone);
        return LinkPatchBuilder.builder()
                .title(form.optional("title"))
                .tags(form.items("tags"))
                .expiresAt(form.optionalTime("expiresAt", zone))
                .forwardQuery(form.has("forwardQuery"))
                .onQueryClash(form.optional("onQueryClash"))
                .forwardPath(form.has("forwardPath"))
                .trackConversions(form.has("trackConversions"))
                .rules(routing.rules())
                .split(routing.split())
                .startsAt(form.optionalTime("startsAt", zone))
                .password(form.has("password") ? form.all("password").get(0) : null)
                .maxClicks(
                        form.has("maxClicks")
                                ? Input.field("maxClicks", form.text("maxClicks"))
                                        .number(1, Long.MAX_VALUE, 1)
                                : null)
                .fallbackUrl(form.optional("fallbackUrl"));
    }

    private @Nullable Boolean ifTicked(String box) {
        return form.has(box) ? true : null;
    }
}

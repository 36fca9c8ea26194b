package io.waymark.mapping;

import com.google.common.collect.ImmutableList;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of the link table, and the part of a {@link Link} that it holds. Every statement is made from {@link #ALL}. */
public record LinkColumn<T>(
        String name, Type type, Function<Link, @Nullable T> getter, BiConsumer<LinkBuilder, T> setter) {

    /** A column's SQL type. Its Java type is a String, a List of them, a Boolean, a Long or an Instant. */
    public enum Type {
        TEXT,
        TEXT_ARRAY,
        BOOLEAN,
        BIGINT,
        TIMESTAMPTZ
    }

    public static final LinkColumn<String> DOMAIN = text("domain", Link::domain, LinkBuilder::domain);
    public static final LinkColumn<String> FOLDED = text("folded", Link::folded, LinkBuilder::folded);
    public static final LinkColumn<String> CODE = text("code", Link::code, LinkBuilder::code);
    public static final LinkColumn<Long> VERSION = number("version", Link::version, LinkBuilder::version);

    public static final LinkColumn<String> BEHAVIOUR = text(
            "behaviour", link -> link.behaviour().encode(), (link, json) -> link.behaviour(Behaviour.decode(json)));

    /** They name a row, and never change. */
    public static final List<LinkColumn<?>> KEY = List.of(DOMAIN, FOLDED, CODE);

    /** What a {@link ServedLink} is made of. */
    public static final List<LinkColumn<?>> SERVED = List.of(
            FOLDED,
            CODE,
            VERSION,
            flag("case_sensitive", Link::caseSensitive, LinkBuilder::caseSensitive),
            text("workspace", Link::workspace, LinkBuilder::workspace),
            text("status", link -> link.status().spelling(), (link, status) -> link.status(LinkStatus.parse(status))),
            text("url", Link::url, LinkBuilder::url),
            flag(
                    "forward_query",
                    link -> link.behaviour().forwardQuery(),
                    (link, on) -> link.behaviour(Behaviour.basic(on))),
            // After forward_query, which it overrides where it is not null.
            BEHAVIOUR,
            text("campaign", Link::campaign, LinkBuilder::campaign),
            flag("per_recipient", Link::perRecipient, LinkBuilder::perRecipient),
            time("expires_at", Link::expiresAt, LinkBuilder::expiresAt),
            time("retires_at", Link::retiresAt, LinkBuilder::retiresAt),
            time("unscanned_since", Link::unscannedSince, LinkBuilder::unscannedSince),
            text("disabled_by", Link::disabledBy, LinkBuilder::disabledBy),
            text("disabled_reason", Link::disabledReason, LinkBuilder::disabledReason),
            flag("cleared", Link::cleared, LinkBuilder::cleared),
            flag("good_record", Link::goodRecord, LinkBuilder::goodRecord));

    public static final List<LinkColumn<?>> ALL = ImmutableList.<LinkColumn<?>>builder()
            .add(DOMAIN)
            .addAll(SERVED)
            .add(text("title", Link::title, LinkBuilder::title))
            .add(new LinkColumn<>("tags", Type.TEXT_ARRAY, Link::tags, LinkBuilder::tags))
            .add(text("external_id", Link::externalId, LinkBuilder::externalId))
            .add(text("created_by", Link::createdBy, LinkBuilder::createdBy))
            .add(time("created_at", Link::createdAt, LinkBuilder::createdAt))
            .add(time("updated_at", Link::updatedAt, LinkBuilder::updatedAt))
            .add(text(
                    "blocks", link -> link.blocks().encode(), (link, json) -> link.recordedBlocks(Blocks.decode(json))))
            .add(number("imported_clicks", Link::importedClicks, LinkBuilder::importedClicks))
            .build();

    private static LinkColumn<String> text(
            String name, Function<Link, @Nullable String> get, BiConsumer<LinkBuilder, String> set) {
        return new LinkColumn<>(name, Type.TEXT, get, set);
    }

    private static LinkColumn<Boolean> flag(
            String name, Function<Link, @Nullable Boolean> get, BiConsumer<LinkBuilder, Boolean> set) {
        return new LinkColumn<>(name, Type.BOOLEAN, get, set);
    }

    private static LinkColumn<Long> number(
            String name, Function<Link, @Nullable Long> get, BiConsumer<LinkBuilder, Long> set) {
        return new LinkColumn<>(name, Type.BIGINT, get, set);
    }

    private static LinkColumn<Instant> time(
            String name, Function<Link, @Nullable Instant> get, BiConsumer<LinkBuilder, Instant> set) {
        return new LinkColumn<>(name, Type.TIMESTAMPTZ, get, set);
    }
}

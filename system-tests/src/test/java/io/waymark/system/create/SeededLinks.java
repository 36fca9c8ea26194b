package io.waymark.system.create;

import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Block;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.routing.Condition;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Links in which every field has a value that is not its default. Fields are found by reflection, so a new one is too. */
final class SeededLinks {
    private final Random random;
    private final Map<String, Object> constrained;
    private final Map<String, Object> ofBehaviour;

    private SeededLinks(long seed, String code, String workspace) {
        random = new Random(seed);
        Instant time = Instant.parse("2020-01-01T00:00:00.123Z");
        Condition when = new Condition(
                List.of("ios"),
                List.of("edge"),
                List.of("de-AT"),
                List.of("DE"),
                List.of(text()),
                List.of("10.0.0.0/8"),
                Collections.singletonMap(text(), null),
                time,
                time.plusSeconds(1));
        ofBehaviour = Map.of(
                "rules",
                List.of(new RoutingRule(text(), when, "https://example.com/rule")),
                "split",
                List.of(new SplitSide(text(), "https://example.com/side?a=link", 3)),
                "passwordHash",
                "$2y$10$" + "a".repeat(53),
                "maxClicks",
                5_000L,
                "fallbackUrl",
                "https://example.com/fallback");
        constrained = Map.of(
                "domain",
                "localhost",
                "code",
                code,
                "folded",
                ShortCode.fold(code),
                "workspace",
                workspace,
                "status",
                LinkStatus.DISABLED,
                "url",
                "https://example.com/" + random.nextInt(1_000) + "?a=link",
                "disabledBy",
                Blocks.BY_MODERATOR,
                "disabledReason",
                "Phishing",
                "recordedBlocks",
                List.of(Block.of(Block.Kind.LINK, "Phishing"), Block.of(Block.Kind.OWNER, null)));
    }

    static Link link(long seed, String code, String workspace) {
        return new SeededLinks(seed, code, workspace).fill(Link.class);
    }

    private <T> T fill(Class<T> type) {
        RecordComponent[] fields = type.getRecordComponents();
        try {
            return type.getConstructor(
                            Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(Stream.of(fields).map(this::valueFor).toArray());
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private Object valueFor(RecordComponent field) {
        Class<?> type = field.getType();
        if (field.getDeclaringRecord() == Behaviour.class && ofBehaviour.containsKey(field.getName())) {
            return ofBehaviour.get(field.getName());
        } else if (constrained.containsKey(field.getName())) {
            return constrained.get(field.getName());
        } else if (type == String.class) {
            return text();
        } else if (type == List.class) {
            return List.of(text(), text());
        } else if (type == boolean.class) {
            return true;
        } else if (type == long.class) {
            return 2L + random.nextInt(1_000);
        } else if (type == Instant.class) {
            boolean ahead = Set.of("expiresAt", "retiresAt").contains(field.getName());
            return Instant.parse(ahead ? "2130-01-01T00:00:00Z" : "2020-01-01T00:00:00Z")
                    .plusMillis(random.nextInt(Integer.MAX_VALUE));
        } else if (type.isEnum()) {
            return type.getEnumConstants()[1 + random.nextInt(type.getEnumConstants().length - 1)];
        } else if (type.isRecord()) {
            return fill(type);
        }
        throw new AssertionError("Say here how to make a value for " + field);
    }

    private String text() {
        List<String> parts = List.of("a", "é", "春", "😀", ",", ";", "\"", "=", "\\", " ");
        return random.ints(8, 0, parts.size()).mapToObj(parts::get).collect(Collectors.joining("", "t", "t"));
    }
}

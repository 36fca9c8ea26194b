package io.waymark.create.link;

import io.waymark.core.link.Link;
import io.waymark.core.link.LinkEvent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the events that name some links. */
final class LinkEvents {
    private record Subject(
            String workspace, String domain, @Nullable String campaign) {}

    private LinkEvents() {}

    static List<LinkEvent> of(LinkEvent.Type type, List<Link> links, Instant at) {
        Map<Subject, List<LinkEvent.Item>> bySubject = links.stream()
                .collect(Collectors.groupingBy(
                        link -> new Subject(link.workspace(), link.domain(), link.campaign()),
                        Collectors.mapping(
                                link -> new LinkEvent.Item(link.code(), link.version(), link.unscannedSince() != null),
                                Collectors.toList())));
        List<LinkEvent> events = new ArrayList<>();
        bySubject.forEach((subject, items) -> events.addAll(
                LinkEvent.about(type, at, subject.workspace(), subject.domain(), subject.campaign(), items)));
        return events;
    }
}

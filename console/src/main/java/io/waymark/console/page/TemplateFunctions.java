package io.waymark.console.page;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import io.quarkus.qute.CompletedStage;
import io.quarkus.qute.EngineConfiguration;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.ValueResolver;
import io.waymark.console.wording.ActivityDetail;
import io.waymark.console.wording.ReadableUrl;
import io.waymark.console.wording.Wording;
import io.waymark.core.url.PathSegment;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** What any template may call, such as {@code t('Links')} and {@code date(link.createdAt)}. Null gives nothing. */
@EngineConfiguration
public class TemplateFunctions implements ValueResolver {
    static final String WORDING = "wording";
    private static final int BEFORE_BUILT_INS = 100;

    private static final Map<String, BiFunction<Wording, List<Object>, String>> FUNCTIONS = Map.ofEntries(
            Map.entry(
                    "t",
                    (wording, given) -> wording.say(
                            text(given), given.subList(1, given.size()).toArray())),
            Map.entry(
                    "n",
                    (wording, given) -> wording.count(
                            number(given, 0).longValue(),
                            given.get(1).toString(),
                            given.get(2).toString())),
            Map.entry("activity", (wording, given) -> ActivityDetail.in(wording, text(given))),
            Map.entry(
                    "zoned",
                    (wording, given) ->
                            wording.say(text(given)) + " (" + wording.zone().getId() + ")"),
            Map.entry(
                    "described",
                    (wording, given) -> wording.named(text(given), given.get(1).toString())),
            Map.entry("explain", (wording, given) -> wording.explain(text(given))),
            Map.entry("readable", (wording, given) -> ReadableUrl.of(text(given))),
            Map.entry("word", (wording, given) -> wording.word(text(given))),
            Map.entry("country", (wording, given) -> wording.country(text(given))),
            Map.entry("number", (wording, given) -> wording.number(number(given, 0))),
            Map.entry(
                    "percent",
                    (wording, given) -> wording.percent(
                            number(given, 0).doubleValue(), number(given, 1).doubleValue())),
            Map.entry(
                    "bytes", (wording, given) -> wording.bytes(number(given, 0).longValue())),
            Map.entry(
                    "seconds",
                    (wording, given) ->
                            wording.duration(Duration.ofSeconds(number(given, 0).longValue()))),
            Map.entry("date", (wording, given) -> wording.date(instant(given))),
            Map.entry("time", (wording, given) -> wording.time(instant(given))),
            Map.entry("pickerTime", (wording, given) -> wording.pickerTime(instant(given))),
            Map.entry("joined", (wording, given) -> Joiner.on(", ").join((Iterable<?>) given.get(0))),
            Map.entry("prose", (wording, given) -> text(given).replace("`", "")),
            Map.entry("bare", (wording, given) -> ReadableUrl.of(text(given)).replaceFirst("^https?://", "")),
            Map.entry(
                    "escaped",
                    (wording, given) -> given.stream()
                            .map(Object::toString)
                            .map(PathSegment::encode)
                            .collect(Collectors.joining("/"))));

    @Override
    public int getPriority() {
        return BEFORE_BUILT_INS;
    }

    @Override
    public boolean appliesTo(EvalContext context) {
        return !context.getParams().isEmpty() && FUNCTIONS.containsKey(context.getName());
    }

    @Override
    public CompletionStage<Object> resolve(EvalContext context) {
        // All data is in hand before rendering starts, so joining never waits.
        List<Object> given = context.getParams().stream()
                .map(parameter ->
                        context.evaluate(parameter).toCompletableFuture().join())
                .toList();
        Wording wording = (Wording) context.getAttribute(WORDING);
        return CompletedStage.of(
                given.get(0) == null
                        ? ""
                        : requireNonNull(FUNCTIONS.get(context.getName())).apply(wording, given));
    }

    private static String text(List<Object> given) {
        return given.get(0).toString();
    }

    private static Number number(List<Object> given, int index) {
        return (Number) given.get(index);
    }

    private static Instant instant(List<Object> given) {
        return OffsetDateTime.parse(text(given)).toInstant();
    }
}

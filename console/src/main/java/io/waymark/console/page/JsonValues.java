package io.waymark.console.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.qute.CompletedStage;
import io.quarkus.qute.EngineConfiguration;
import io.quarkus.qute.EvalContext;
import io.quarkus.qute.ValueResolver;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Lets a template read the API's answers as they are: {@code link.title}. */
@EngineConfiguration
public class JsonValues implements ValueResolver {
    static final int BEFORE_BUILT_INS = 100;

    @Override
    public int getPriority() {
        return BEFORE_BUILT_INS;
    }

    @Override
    public boolean appliesTo(EvalContext context) {
        return context.getBase() instanceof JsonNode && context.getParams().isEmpty();
    }

    @Override
    public CompletionStage<Object> resolve(EvalContext context) {
        return CompletedStage.of(plain(((JsonNode) context.getBase()).path(context.getName())));
    }

    static @Nullable Object plain(JsonNode node) {
        return switch (node.getNodeType()) {
            case ARRAY -> node.valueStream().map(JsonValues::plain).toList();
            case STRING -> node.textValue();
            case NUMBER -> node.numberValue();
            case BOOLEAN -> node.booleanValue();
            case NULL, MISSING -> null;
            default -> node;
        };
    }
}

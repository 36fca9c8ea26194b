package io.waymark.api.problem;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Policy;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a JSON body in the sender's terms: fields and JSON types, never Java's. */
public final class JsonProblems {
    private JsonProblems() {}

    public static Problem of(JsonProcessingException fault) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return ProblemType.INVALID_INPUT.at(path(unknown), "There is no such field. Known fields: " + known + ".");
        }
        if (fault.getCause() instanceof InvalidInputException invalid) {
            return Problem.of(invalid);
        }
        if (fault.getCause() instanceof JsonProcessingException cause) {
            return of(cause);
        }
        if (fault instanceof StreamConstraintsException) {
            return ProblemType.MALFORMED.with(
                    "The body is nested more than 32 levels deep, or one of its values is too long.");
        }
        if (fault instanceof MismatchedInputException mismatch) {
            return mismatch.getPath().isEmpty()
                    ? ProblemType.MALFORMED.with("The body must be one JSON object.")
                    : ProblemType.INVALID_INPUT.at(
                            path(mismatch), "This must be " + expected(mismatch.getTargetType()) + ".");
        }
        JsonLocation where = fault.getLocation();
        String place = where == null ? "" : " at line " + where.getLineNr() + ", column " + where.getColumnNr();
        String cause = String.valueOf(fault.getOriginalMessage()).split(" \\(|: ", 2)[0];
        return ProblemType.MALFORMED.with("The body is not valid JSON" + place + ": " + cause + ".");
    }

    private static String path(JsonMappingException fault) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : fault.getPath()) {
            path.append(step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName());
        }
        return path.substring(path.indexOf(".") == 0 ? 1 : 0);
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (type == String.class) {
            return "a string";
        }
        if (type == Boolean.class || type == boolean.class) {
            return "true or false";
        }
        if (type == BigDecimal.class) {
            return "a number";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        if (type == Instant.class || type == OffsetDateTime.class) {
            return "an RFC 3339 time with an offset, such as 2030-09-04T10:00:00Z";
        }
        if (type == LocalDate.class) {
            return "a date such as 2030-03-01";
        }
        if (type.isEnum()) {
            return "one of "
                    + Arrays.stream(type.getEnumConstants())
                            .map(choice -> Policy.spelling((Enum<?>) choice))
                            .collect(Collectors.joining(", "));
        }
        return type.isArray() || Collection.class.isAssignableFrom(type) ? "a list" : "an object";
    }
}

package io.waymark.console.adapter.yourls;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import io.waymark.contract.problem.Problem;
import jakarta.ws.rs.core.Response;
import java.io.StringWriter;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An answer in YOURLS's three formats. {@code simple} is all that the last of them shows. */
record YourlsAnswer(int status, String simple, ObjectNode fields) {
    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static YourlsAnswer success(String simple, ObjectNode fields) {
        return new YourlsAnswer(
                200,
                simple,
                fields.put("message", fields.path("message").asText("success")).put("statusCode", "200"));
    }

    static YourlsAnswer failure(Problem problem) {
        int status = switch (problem.status()) {
            case 401 -> 403;
            case 409, 422 -> 400;
            default -> problem.status();
        };
        String code = switch (Strings.nullToEmpty(problem.field())) {
            case "url" -> "error:nourl";
            case "code" -> "error:keyword";
            default -> "error:" + problem.type().substring(problem.type().lastIndexOf(':') + 1);
        };
        String message = status == 404 ? "Error: short URL not found" : problem.detailAtField();
        return new YourlsAnswer(
                status,
                status == 404 ? "not found" : message,
                object().put("status", "fail")
                        .put("code", code)
                        .put("message", message)
                        .put("errorCode", String.valueOf(status))
                        .put("statusCode", String.valueOf(status)));
    }

    Response in(String format) {
        Response.ResponseBuilder answer = Response.status(status);
        return (switch (format) {
                    case "json" ->
                        answer.type("application/json; charset=utf-8").entity(fields.toString());
                    case "", "xml" ->
                        answer.type("application/xml; charset=utf-8").entity(xml());
                    default -> answer.type("text/plain; charset=utf-8").entity(simple);
                })
                .build();
    }

    private String xml() {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            write(xml, "root", fields);
            xml.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return text.toString();
    }

    private static void write(XMLStreamWriter xml, String name, JsonNode value) throws XMLStreamException {
        xml.writeStartElement(name);
        // XML can't hold these, even escaped.
        xml.writeCharacters(value.asText("").replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", " "));
        for (Map.Entry<String, JsonNode> child : value.properties()) {
            write(xml, child.getKey(), child.getValue());
        }
        xml.writeEndElement();
    }
}

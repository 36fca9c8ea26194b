package io.waymark.console.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.core.input.InvalidInputException;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;

/** Lets a resource take a {@link Form} as its body. */
@Provider
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public class FormReader implements MessageBodyReader<Form> {
    private static final int LARGEST = 256 * 1024;

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type == Form.class;
    }

    @Override
    public Form readFrom(
            Class<Form> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream body)
            throws IOException {
        return Form.parse(text(body));
    }

    public static String text(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            // Once the answer is sent, Quarkus would take in the rest as fast as it comes, and hold it in memory.
            body.transferTo(OutputStream.nullOutputStream());
            throw new InvalidInputException("form", "The form holds more than 256 KB of text.");
        }
        return new String(bytes, UTF_8);
    }
}

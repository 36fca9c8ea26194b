package io.waymark.archive.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The JSON of every file that is written here. */
public final class ArchiveJson {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private ArchiveJson() {}

    /** Writes one item a line, and leaves the stream open. */
    public static <T> void writeLines(Source<T> items, OutputStream out) throws IOException {
        try (JsonGenerator json = MAPPER.createGenerator(out).setRootValueSeparator(null)) {
            items.forEach(item -> {
                MAPPER.writeValue(json, item);
                json.writeRaw('\n');
            });
        }
    }

    public static <T> void readLines(InputStream in, Class<T> type, Source.Sink<T> sink) throws IOException {
        try (MappingIterator<T> items = MAPPER.readerFor(type).readValues(in)) {
            while (items.hasNextValue()) {
                sink.accept(items.nextValue());
            }
        }
    }
}

package io.waymark.stack.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Values that are made up once and kept in a properties file that only its owner can read. */
public final class Remembered {
    private final Path file;

    public Remembered(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    public synchronized String get(String key, Supplier<String> first) {
        Map<String, String> values = read();
        if (!values.containsKey(key)) {
            values.put(key, first.get());
            write(values);
        }
        return requireNonNull(values.get(key));
    }

    public synchronized Map<String, String> read() {
        Map<String, String> values = new TreeMap<>();
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                Properties properties = new Properties();
                properties.load(reader);
                properties.forEach((key, value) -> values.put(key.toString(), value.toString()));
            } catch (IOException e) {
                throw new StackException("Cannot read " + file + ": " + e, e);
            }
        }
        return values;
    }

    public synchronized void write(Map<String, String> values) {
        Properties properties = new Properties();
        properties.putAll(values);
        StringWriter text = new StringWriter();
        try {
            properties.store(text, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Folder.writePrivate(file, text.toString());
    }
}

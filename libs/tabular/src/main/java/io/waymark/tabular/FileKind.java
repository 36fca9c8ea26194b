package io.waymark.tabular;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a user's file is, by how it starts. Names and media types are too often wrong. */
public enum FileKind {
    WORKBOOK("\\APK\\x03\\x04"),
    GZIP("\\A\\x1f\\x8b"),
    JSON("\\A(\\xef\\xbb\\xbf)?\\s*+(\\{\\s*+\"|\\[\\s*+[{\\]])"),
    SQL(
            "(?m)^(CREATE TABLE|(INSERT( +IGNORE)?|REPLACE) +INTO) [^\\n]{1,200}(\\(|VALUES)|\\A(/\\*M!|-- (MySQL|MariaDB|phpMyAdmin SQL) [dD]ump)"),
    NGINX_MAP("(?m)\\A(#.*+\\R|\\R){0,50}+ *+(map \\$|[\"~/]\\S*+[ \\t]++\"?https?://\\S+;\\s*$)"),
    REDIRECTS("(?m)\\A(#.*+\\R|\\R){0,50}+/[^\\s,;]*+ [ \\t]*+(https?:/)?/\\S*+([ \\t]++\\d{3}!?)?[ \\t]*$"),
    TEXT("");

    private static final int START_BYTES = 16 * 1024;

    @SuppressWarnings("ImmutableEnumChecker") // Patterns don't change.
    private final Pattern sign;

    FileKind(String sign) {
        this.sign = Pattern.compile(sign);
    }

    public static FileKind of(Path file) throws IOException {
        String start =
                new String(MoreFiles.asByteSource(file).slice(0, START_BYTES).read(), ISO_8859_1);
        return Stream.of(values())
                .filter(kind -> kind.sign.matcher(start).find())
                .findFirst()
                .orElseThrow();
    }
}

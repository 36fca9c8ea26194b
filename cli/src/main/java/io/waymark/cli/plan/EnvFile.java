package io.waymark.cli.plan;

import com.google.common.base.CharMatcher;
import io.waymark.cli.local.Checkout;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Utf8Text;
import java.io.IOException;
import java.io.LineNumberReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Settings as a shell or Compose reads them: {@code NAME=value} a line. */
final class EnvFile {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?:export\\s+)?(\\w+)\\s*=\\s*(\"[^\"]*\"|'[^']*'|.*?)(?:\\s+#.*)?");
    private static final Set<String> PRESETS = new TreeSet<>(Set.of("internal", "public", "sms"));

    private EnvFile() {}

    /** Reads a preset by its name, or a file by its path. */
    static Map<String, String> read(String option, String presetOrPath) throws IOException {
        Path file = PRESETS.contains(presetOrPath)
                ? Checkout.current().root().resolve("deploy/presets/" + presetOrPath + ".env")
                : Path.of(presetOrPath);
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    option,
                    "'" + presetOrPath + "' is neither a file nor a preset: " + String.join(", ", PRESETS) + ".");
        }
        Map<String, String> variables = new HashMap<>();
        try (Utf8Text text = new Utf8Text(Files.newInputStream(file))) {
            LineNumberReader lines = new LineNumberReader(text);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher assignment = ASSIGNMENT.matcher(line.strip());
                if (assignment.matches()) {
                    variables.put(
                            assignment.group(1).toUpperCase(Locale.ROOT),
                            CharMatcher.anyOf("\"'").trimFrom(assignment.group(2)));
                } else if (!line.isBlank() && !line.strip().startsWith("#")) {
                    throw new InvalidInputException(
                            option, "Line " + lines.getLineNumber() + " of " + file + " is not NAME=value.");
                }
            }
        }
        return variables;
    }
}

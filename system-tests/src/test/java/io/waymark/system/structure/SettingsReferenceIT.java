package io.waymark.system.structure;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.waymark.core.policy.PolicySetting;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps docs/settings.md and the chart's list of settings true. With {@code -Dwaymark.rewrite=true} it writes them again. */
class SettingsReferenceIT {
    private static final String MARK = "<!-- The rest is generated from the code by SettingsReferenceIT. -->\n";
    private static final Path PAGE = Waymark.checkout().resolve("docs/settings.md");
    private static final Path CHART_LIST = Waymark.checkout().resolve("deploy/helm/waymark/settings.txt");
    private static final Map<String, String> MODULES = ImmutableMap.of(
            "libs/platform", "Every process",
            "libs/api", "Every service with an API",
            "libs/outbound", "Create and abuse services",
            "libs/worker", "Every service that owns a database",
            "redirect-service", "Redirect service",
            "create-service", "Create service",
            "analytics-service", "Analytics service",
            "abuse-service", "Abuse service",
            "export-service", "Export service",
            "console", "Console");

    @Test
    void thePageSaysWhatTheCodeDoes() throws IOException {
        String page = Files.readString(PAGE);
        String byHand = page.substring(0, page.indexOf(MARK));
        // A setting that several processes read is described once, where it first comes up.
        Set<String> listed = new HashSet<>(variablesListed(byHand));
        StringBuilder generated = new StringBuilder(MARK)
                .append(section(
                        "Policy",
                        Stream.of(PolicySetting.values())
                                .map(setting -> new SettingsInCode.Setting(
                                        setting.variable(),
                                        setting.defaultValue().replaceAll(".+", "`$0`"),
                                        setting.description()))
                                .toList()));
        for (Map.Entry<String, String> module : MODULES.entrySet()) {
            generated.append(section(
                    module.getValue(),
                    SettingsInCode.of(Waymark.checkout().resolve(module.getKey())).stream()
                            .filter(setting -> listed.add(setting.variable()))
                            .toList()));
        }
        if (Boolean.getBoolean("waymark.rewrite")) {
            Files.writeString(PAGE, byHand + generated);
        }

        assertThat(Files.readString(PAGE))
                .as("run again with -Dwaymark.rewrite=true")
                .endsWith(generated.toString());
        assertThat(generated.toString().lines())
                .as("settings with no comment")
                .noneMatch(line -> line.endsWith("|  |"));
        assertThat(variablesListed(byHand + generated)).doesNotHaveDuplicates();
    }

    @Test
    void settingsThatOnlyFeedTheFrameworksAreOnThePageToo() throws IOException {
        assertThat(Files.readString(PAGE))
                .contains(variablesInProperties().stream()
                        .map(variable -> "`" + variable + "`")
                        .toList());
    }

    @Test
    void theChartKnowsEverySetting() throws IOException {
        String page = Files.readString(PAGE);
        Set<String> variables = variablesInProperties();
        variables.addAll(variablesListed(page.substring(0, page.indexOf(MARK))));
        Stream.of(PolicySetting.values()).forEach(setting -> variables.add(setting.variable()));
        for (String module : MODULES.keySet()) {
            SettingsInCode.of(Waymark.checkout().resolve(module)).forEach(setting -> variables.add(setting.variable()));
        }
        if (Boolean.getBoolean("waymark.rewrite")) {
            Files.write(CHART_LIST, variables);
        }

        assertThat(Files.readAllLines(CHART_LIST))
                .as("run again with -Dwaymark.rewrite=true")
                .containsExactlyElementsOf(variables);
    }

    @Test
    void noLibrarysSettingsAreLeftOut() throws IOException {
        try (Stream<Path> libraries = Files.list(Waymark.checkout().resolve("libs"))) {
            for (Path library : libraries.toList()) {
                if (!MODULES.containsKey("libs/" + library.getFileName())
                        && Files.exists(library.resolve("src/main/java"))) {
                    assertThat(SettingsInCode.of(library))
                            .as("add %s to MODULES", library.getFileName())
                            .isEmpty();
                }
            }
        }
    }

    private static Set<String> variablesInProperties() throws IOException {
        Set<String> variables = new TreeSet<>();
        for (String module : MODULES.keySet()) {
            for (String file : List.of("META-INF/microprofile-config.properties", "application.properties")) {
                Path properties = Waymark.checkout().resolve(module + "/src/main/resources/" + file);
                Pattern.compile("\\$\\{(waymark[\\w.-]+)")
                        .matcher(Files.exists(properties) ? Files.readString(properties) : "")
                        .results()
                        .forEach(property -> variables.add(SettingsInCode.variable(property.group(1))));
            }
        }
        return variables;
    }

    /** The variables in the first column of the tables. */
    private static List<String> variablesListed(String tables) {
        return Pattern.compile("(?m)^\\| `([^|]+)` \\|")
                .matcher(tables)
                .results()
                .flatMap(cell -> Splitter.on("`, `").splitToStream(cell.group(1)))
                .toList();
    }

    private static String section(String title, List<SettingsInCode.Setting> settings) {
        if (settings.isEmpty()) {
            return "";
        }
        return settings.stream()
                .map(setting -> "| `" + setting.variable() + "` | " + setting.defaultValue() + " | "
                        + setting.description() + " |\n")
                .collect(Collectors.joining(
                        "", "\n## " + title + "\n\n| Variable | Default | Meaning |\n|---|---|---|\n", ""));
    }
}

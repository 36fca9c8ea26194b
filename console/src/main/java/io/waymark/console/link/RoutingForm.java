package io.waymark.console.link;

import com.google.common.base.Strings;
import io.waymark.console.form.Form;
import io.waymark.contract.link.LinkView;
import io.waymark.core.input.Input;
import io.waymark.core.routing.ConditionText;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.SplitSide;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of {@code tags/rule.html} and {@code tags/side.html}, which come in the page's order. A blank row is skipped. */
record RoutingForm(Form form, ZoneId zone) {
    /** Follows each rule's last condition. */
    private static final String END_OF_RULE = "then";

    /** A rule as its row shows it. */
    public record ShownRule(@Nullable String name, List<ConditionText> conditions, String url) {}

    static List<ShownRule> shown(LinkView link, ZoneId zone) {
        return Stream.ofNullable(link.rules())
                .flatMap(List::stream)
                .map(rule -> new ShownRule(rule.name(), ConditionText.of(rule.when(), zone), rule.url()))
                .toList();
    }

    List<ShownRule> typedRules() {
        List<ShownRule> rules = new ArrayList<>();
        List<ConditionText> conditions = new ArrayList<>();
        int row = 0;
        List<String> parts = form.all("rulePart");
        for (int i = 0; i < parts.size(); i++) {
            if (!parts.get(i).equals(END_OF_RULE)) {
                if (!cell("ruleText", i).isEmpty()) {
                    conditions.add(new ConditionText(parts.get(i), cell("ruleText", i)));
                }
                continue;
            }
            if (!conditions.isEmpty() || !cell("ruleUrl", row).isEmpty()) {
                rules.add(new ShownRule(
                        Strings.emptyToNull(cell("ruleName", row)), List.copyOf(conditions), cell("ruleUrl", row)));
            }
            conditions.clear();
            row++;
        }
        return rules;
    }

    List<RoutingRule> rules() {
        return typedRules().stream()
                .map(rule -> new RoutingRule(rule.name(), ConditionText.parse(rule.conditions(), zone), rule.url()))
                .toList();
    }

    List<SplitSide> split() {
        List<SplitSide> sides = new ArrayList<>();
        for (int row = 0; row < form.all("sideUrl").size(); row++) {
            if (!cell("sideUrl", row).isEmpty()) {
                String name = cell("sideName", row);
                sides.add(new SplitSide(
                        name.isEmpty() ? Character.toString('A' + sides.size()) : name, cell("sideUrl", row), (int)
                                Input.field("split", cell("sideWeight", row)).number(0, Integer.MAX_VALUE, 1)));
            }
        }
        return sides;
    }

    private String cell(String column, int row) {
        return row < form.all(column).size() ? form.all(column).get(row).strip() : "";
    }
}

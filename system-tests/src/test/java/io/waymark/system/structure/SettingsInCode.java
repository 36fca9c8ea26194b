package io.waymark.system.structure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CaseFormat;
import com.google.common.base.Strings;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Reads the {@code @ConfigMapping}s of a module from its source, where their comments are. */
final class SettingsInCode extends TreePathScanner<Void, Void> {
    record Setting(String variable, String defaultValue, String description) {}

    private final Trees trees;
    private final List<Setting> found = new ArrayList<>();

    private SettingsInCode(Trees trees) {
        this.trees = trees;
    }

    static List<Setting> of(Path module) throws IOException {
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file).contains("@ConfigMapping")) {
                    sources.add(file);
                }
            }
        }
        if (sources.isEmpty()) {
            return List.of();
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var task = (JavacTask) javac.getTask(
                null,
                null,
                null,
                null,
                null,
                javac.getStandardFileManager(null, null, UTF_8).getJavaFileObjectsFromPaths(sources));
        SettingsInCode reader = new SettingsInCode(Trees.instance(task));
        for (CompilationUnitTree unit : task.parse()) {
            reader.scan(unit, null);
        }
        return reader.found.stream()
                .sorted(Comparator.comparing(Setting::variable))
                .toList();
    }

    static String variable(String property) {
        return property.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        valueOf(type.getModifiers(), "ConfigMapping").ifPresent(prefix -> read(getCurrentPath(), type, prefix));
        return super.visitClass(type, null);
    }

    private void read(TreePath mapping, ClassTree group, String prefix) {
        for (var member : group.getMembers()) {
            if (member instanceof MethodTree method && method.getBody() == null) {
                String type = method.getReturnType().toString();
                String name = prefix + "."
                        + valueOf(method.getModifiers(), "WithName")
                                .orElse(CaseFormat.LOWER_CAMEL.to(
                                        CaseFormat.LOWER_HYPHEN,
                                        method.getName().toString()));
                String key = type.startsWith("Map<") ? name + ".<name>" : name;
                nestedGroup((ClassTree) mapping.getLeaf(), type)
                        .ifPresentOrElse(
                                nested -> read(mapping, nested, key),
                                () -> found.add(new Setting(
                                        variable(key),
                                        valueOf(method.getModifiers(), "WithDefault")
                                                .map(value -> "`" + value + "`")
                                                .orElse(type.matches("(Optional|Map<).*") ? "" : "required"),
                                        markdown(trees.getDocComment(TreePath.getPath(mapping, method))))));
            }
        }
    }

    private static Optional<ClassTree> nestedGroup(ClassTree mapping, String type) {
        return mapping.getMembers().stream()
                .filter(member -> member.getKind() == com.sun.source.tree.Tree.Kind.INTERFACE)
                .map(ClassTree.class::cast)
                .filter(nested -> type.matches("(.*\\W)?" + nested.getSimpleName() + ">?"))
                .findFirst();
    }

    private static Optional<String> valueOf(ModifiersTree modifiers, String annotation) {
        return modifiers.getAnnotations().stream()
                .filter(candidate -> candidate.getAnnotationType().toString().equals(annotation))
                .map(AnnotationTree::getArguments)
                .map(arguments ->
                        arguments.get(0) instanceof AssignmentTree named ? named.getExpression() : arguments.get(0))
                .map(value -> ((LiteralTree) value).getValue().toString())
                .findFirst();
    }

    private static String markdown(String comment) {
        return Strings.nullToEmpty(comment)
                .strip()
                .replaceAll("\\s+", " ")
                .replaceAll("\\{@(?:code|link) #?((?:[^{}]|\\{[^{}]*})*)}", "`$1`")
                .replace("<p>", "")
                .replace("|", "\\|");
    }
}

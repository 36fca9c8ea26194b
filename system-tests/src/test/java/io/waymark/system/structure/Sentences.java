package io.waymark.system.structure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Finds the sentences that the API can say, with {@code {}} for each value. Logs, start-up errors and descriptions are left out. */
final class Sentences extends TreeScanner<Void, Void> {
    private static final String VALUE = "{}";
    private static final List<String> FOLDERS = List.of(
            "libs/core",
            "libs/contract",
            "libs/api",
            "libs/client",
            "libs/platform",
            "libs/tabular",
            "create-service",
            "analytics-service",
            "abuse-service",
            "export-service");
    private static final Pattern NEVER_ANSWERED = Pattern.compile(
            ".*/(capacity|certificate|publishing|provider|location|classify|shlink)/.*|.*/(Plan|Policy|PolicyReader|PolicySetting|Conflict|Site|FirstAccounts|TrialUsers|HostAccountsResource|SharedConventions|\\w+Settings)\\.java");
    private static final Pattern NOT_FOR_CALLERS = Pattern.compile(
            "LOG\\..*|Pattern.compile|.*Preconditions.*|.*\\.description|(Illegal\\w+|\\w*IO|Kafka|DateTime)Exception");
    private static final Pattern SENTENCE = Pattern.compile("(?s)(?=.*[a-z]{2} [a-z]|[A-Z][a-z]+ ).*([.?]|[.:] \\{})");

    /** Descriptions and log lines that are held in a constant, and the end of a sentence that is listed whole. */
    private static final Pattern NO_ANSWER = Pattern.compile(
            "(Every workspace's|Makes a retry|The link\\. A key|This affects privacy|try again shortly|from \\().*");

    private final Set<String> found = new LinkedHashSet<>();

    static Set<String> in(Path checkout) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> files = Files.walk(checkout.resolve(folder + "/src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java")
                                && !NEVER_ANSWERED.matcher(file.toString()).matches())
                        .sorted()
                        .forEach(sources::add);
            }
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var units = javac.getStandardFileManager(null, null, UTF_8).getJavaFileObjectsFromPaths(sources);
        Sentences sentences = new Sentences();
        sentences.scan(((JavacTask) javac.getTask(null, null, null, null, null, units)).parse(), null);
        return sentences.found;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof AnnotationTree
                || (tree instanceof MethodInvocationTree call
                        && NOT_FOR_CALLERS
                                .matcher(call.getMethodSelect().toString())
                                .matches())
                || (tree instanceof NewClassTree made
                        && NOT_FOR_CALLERS
                                .matcher(made.getIdentifier().toString())
                                .matches())) {
            return null;
        }
        if (tree == null || (tree.getKind() != Tree.Kind.PLUS && tree.getKind() != Tree.Kind.STRING_LITERAL)) {
            return super.scan(tree, null);
        }
        String text = template((ExpressionTree) tree)
                .replaceAll("%(,d|d|s|04X)", VALUE)
                .replaceAll("(\\{})+", VALUE);
        if (SENTENCE.matcher(text).matches()
                && !text.contains("WAYMARK_")
                && !NO_ANSWER.matcher(text).matches()) {
            // One that starts in the middle follows a value.
            found.add(text.matches("(?s)[a-z ].*") ? VALUE + " " + text.stripLeading() : text);
        }
        return null;
    }

    private String template(ExpressionTree part) {
        if (part instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
            return template(sum.getLeftOperand()) + template(sum.getRightOperand());
        }
        if (part instanceof LiteralTree literal) {
            return String.valueOf(literal.getValue());
        }
        scan(part, null);
        return VALUE;
    }
}

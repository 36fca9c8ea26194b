package io.waymark.cli.administration;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.links.LinkArgument;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.abuse.ModerationApi;
import io.waymark.contract.abuse.ModerationApi.Decision;
import io.waymark.contract.abuse.ModerationApi.ModeratedLink;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "takedowns",
        description = "Lists reported links, and decides about one. For moderators. For many at once, see sweep.",
        footer = {"", "Example:", "  waymark takedowns disable go.example/Ab3dE9x --reason Phishing"})
public final class TakedownsCommand {
    /** What each decision takes. */
    static final class Subject {
        @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
        private String link;

        @Option(names = "--reason", description = "Needed to disable, and then shown to the owner.")
        private @Nullable String reason;

        @Mixin
        private Output output;

        @Mixin
        private ServerOptions server;

        void decide(Ruling ruling) {
            Api api = server.connectAsOperator();
            LinkArgument named = LinkArgument.parse(link);
            output.print(
                    ruling.apply(
                            api.of(ModerationApi.class), named.domainOn(api), named.code(), new Decision(reason, null)),
                    TakedownsCommand::describe);
        }
    }

    private interface Ruling {
        ModeratedLink apply(ModerationApi api, String domain, String code, Decision decision);
    }

    @Command(description = "Lists the first 100 open cases, widest reach first.")
    void queue(@Mixin Output output, @Mixin ServerOptions server) {
        server.connectAsOperator()
                .of(ModerationApi.class)
                .queue(100)
                .cases()
                .forEach(open -> output.print(
                        open,
                        each -> describe(each.link()) + "  reporters: " + each.sources()
                                + (each.appealed() ? "  appealed" : "")));
    }

    @Command(description = "Takes a link down, so that its owner can't enable it.")
    void disable(@Mixin Subject subject) {
        subject.decide(ModerationApi::disable);
    }

    @Command(description = "Lifts a link's takedown.")
    void restore(@Mixin Subject subject) {
        subject.decide(ModerationApi::restore);
    }

    @Command(description = "Closes a link's case, and leaves the link as it is.")
    void dismiss(@Mixin Subject subject) {
        subject.decide(ModerationApi::dismiss);
    }

    private static String describe(ModeratedLink link) {
        return "%s  %s  %s".formatted(link.shortUrl(), link.status(), requireNonNullElse(link.url(), "-"));
    }
}

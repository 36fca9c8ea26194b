package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "edit",
        description = "Changes a link's destination, title, tags, expiry, rules or limits. An empty value removes one.",
        footer = {
            "",
            "Examples:",
            "  waymark edit menu --url https://example.com/menu/winter",
            "  waymark edit go.example/menu --expires never --title ''"
        })
public final class EditCommand implements Runnable {
    @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
    private String link;

    @Option(names = "--url", description = "The new destination.")
    private @Nullable String url;

    @Mixin
    private LinkOptions options;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        MergePatch<LinkPatch> change = new MergePatch<>(options.given().url(url).build(), options.cleared());
        if (change.cleared().isEmpty()
                && change.values().equals(LinkPatchBuilder.builder().build())) {
            throw new ParameterException(spec.commandLine(), "Say what to change, such as --url or --title.");
        }
        Api api = server.connect();
        LinkArgument named = LinkArgument.parse(link);
        LinkView edited = api.of(LinksApi.class).edit(named.domainOn(api), named.code(), null, change);
        output.printLink(edited);
        Output.warnAbout(edited);
    }
}

package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Turns links off or on. */
public abstract class SwitchCommand implements Runnable {
    @Command(
            name = "disable",
            description = "Shows visitors that links are paused, until they are enabled.",
            footer = {"", "Example:", "  waymark disable menu go.example/spring"})
    public static final class Disable extends SwitchCommand {}

    @Command(
            name = "enable",
            description = "Lets disabled links redirect again.",
            footer = {"", "Example:", "  waymark enable menu"})
    public static final class Enable extends SwitchCommand {}

    @Parameters(paramLabel = "LINK", arity = "1..*", description = LinkArgument.HELP)
    private List<String> links;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Api api = server.connect();
        for (LinkArgument link : links.stream().map(LinkArgument::parse).toList()) {
            LinksApi calls = api.of(LinksApi.class);
            String domain = link.domainOn(api);
            output.printLink(
                    this instanceof Disable ? calls.disable(domain, link.code()) : calls.enable(domain, link.code()));
        }
    }
}

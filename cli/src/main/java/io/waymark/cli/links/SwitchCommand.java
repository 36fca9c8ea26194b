package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Turns links off or on. The command's name is the API's too. */
public abstract class SwitchCommand implements Runnable {
    @Command(
            name = "disable",
            description = "Shows a warning page in place of links, until they are enabled.",
            footer = {"", "Example:", "  waymark disable menu go.example/spring"})
    public static final class Disable extends SwitchCommand {}

    @Command(
            name = "enable",
            description = "Lets disabled links redirect again.",
            footer = {"", "Example:", "  waymark enable menu"})
    public static final class Enable extends SwitchCommand {}

    @Parameters(paramLabel = "LINK", arity = "1..*", description = LinkName.HELP)
    private List<String> links;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        Api api = server.connect();
        for (LinkName link : links.stream().map(LinkName::parse).toList()) {
            output.printLink(api.post(link.path(api) + "/" + spec.name(), null));
        }
    }
}

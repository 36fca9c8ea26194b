package io.waymark.cli.links;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Command;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import java.util.List;

@Command(name = "delete", description = "Deletes links for good: their destinations are wiped, and their codes stay taken.",
        footer = {"", "Example:", "  waymark delete go.example/spring"})
public final class DeleteCommand implements Runnable {
    @Parameters(paramLabel = "LINK", arity = "1..*", description = LinkName.HELP)
    private List<String> links;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Api api = server.connect();
        for (LinkName link : links.stream().map(LinkName::parse).toList()) {
            String path = link.path(api);
            api.delete(path);
            output.printLink(api.get(path));
        }
    }
}

package io.waymark.cli.links;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        description = "Deletes links for good: their destinations are wiped, and their codes stay taken.",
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
            api.delete(link.path(api));
            output.print(
                    JsonNodeFactory.instance
                            .objectNode()
                            .put("code", link.code())
                            .put("status", "deleted"),
                    gone -> link.code() + " is deleted.");
        }
    }
}

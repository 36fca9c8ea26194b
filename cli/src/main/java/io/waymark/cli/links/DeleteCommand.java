package io.waymark.cli.links;

import com.google.common.collect.ImmutableMap;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "delete",
        description = "Deletes links for good: their destinations are wiped, and their codes stay taken.",
        footer = {"", "Example:", "  waymark delete go.example/spring"})
public final class DeleteCommand implements Runnable {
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
            api.of(LinksApi.class).delete(link.domainOn(api), link.code());
            output.print(
                    ImmutableMap.of("code", link.code(), "status", "deleted"), gone -> link.code() + " is deleted.");
        }
    }
}

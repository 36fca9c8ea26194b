package io.waymark.cli.clicks;

import com.google.common.base.Strings;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.stats.ClicksApi;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "not-found",
        description = "Lists the paths that visitors asked for and no link has, most asked first.",
        footer = {"", "Example:", "  waymark not-found go.example"})
public final class NotFoundCommand implements Runnable {
    @Parameters(
            paramLabel = "DOMAIN",
            arity = "0..1",
            description = "One of the workspace's own. Default: the default domain, for operators.")
    private @Nullable String domain;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        (domain == null ? server.connectAsOperator() : server.connect())
                .of(ClicksApi.class)
                .notFound(Strings.nullToEmpty(domain))
                .paths()
                .forEach(path -> output.print(path, each -> "%,9d  /%s".formatted(each.clicks(), each.value())));
    }
}

package io.waymark.cli.administration;

import com.google.common.base.Strings;
import io.waymark.cli.links.LinkArgument;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.administration.TransfersApi;
import io.waymark.contract.administration.TransfersApi.NewTransfer;
import io.waymark.contract.administration.TransfersApi.TransferJob;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkName;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "transfer",
        description = "Moves links to another workspace, with their history and stats, and waits until that is done.",
        footer = {
            "",
            "Examples:",
            "  waymark transfer --to group:team menu go.example/spring",
            "  waymark transfer --from user:f682260c --to group:team --all"
        })
public final class TransferCommand implements Callable<Integer> {
    @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
    private List<String> links = new ArrayList<>();

    @Option(names = "--all", description = "Move all links of the workspace.")
    private boolean all;

    @Option(
            names = "--from",
            paramLabel = "WORKSPACE",
            description = "A workspace's id. Default: the one that you act in.")
    private @Nullable String from;

    @Option(names = "--to", required = true, paramLabel = "WORKSPACE", description = "A workspace's id.")
    private String to;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        if (all != links.isEmpty()) {
            throw new InvalidInputException("LINK", "Name some links, or give --all.");
        }
        Api api = from == null ? server.connect() : server.connectAsOperator();
        TransfersApi transfers = api.of(TransfersApi.class);
        List<LinkName> names = links.stream()
                .map(LinkArgument::parse)
                .map(link -> new LinkName(link.domainOn(api), link.code()))
                .toList();
        TransferJob started = transfers.start(new NewTransfer(
                from == null ? api.of(AccessApi.class).me().workspace() : from, to, all ? null : names));
        String id = started.id().toString();
        System.err.println("Transfer " + id + " has begun. It goes on if you stop this command.");
        TransferJob job = Api.awaitJob(started, TransferJob::stillRuns, () -> transfers.get(id));
        output.print(
                job,
                ended -> "Moved: %,d. Refused: %,d. %s"
                        .formatted(ended.moved(), ended.refused(), Strings.nullToEmpty(ended.detail()))
                        .strip());
        job.refusals()
                .forEach(link ->
                        System.err.println(Terminal.plain(link.domain() + "/" + link.code() + ": " + link.detail())));
        return (job.refused() == 0 && job.state().equals("done") ? Exit.DONE : Exit.FAILED).code();
    }
}

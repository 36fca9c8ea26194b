package io.waymark.cli.administration;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.administration.ErasuresApi;
import io.waymark.contract.administration.ErasuresApi.ErasureJob;
import io.waymark.contract.administration.ErasuresApi.NewErasure;
import io.waymark.contract.administration.ErasuresApi.StillHeld;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "erase",
        description =
                "Wipes links in every workspace, with their raw clicks. Without --expect it only counts them. For operators.",
        footer = {
            "",
            "Example:",
            "  waymark erase --external-id customer-1042",
            "  waymark erase --external-id customer-1042 --expect 3"
        })
public final class EraseCommand implements Callable<Integer> {
    @Option(names = "--external-id", paramLabel = "ID", description = "Links with this external id.")
    private @Nullable String externalId;

    @Option(names = "--text", description = "Links with this text in any present or past destination.")
    private @Nullable String text;

    @Option(
            names = "--account",
            paramLabel = "NAME",
            description = "This person's account, and the links of their own workspace.")
    private @Nullable String account;

    @Option(
            names = "--expect",
            paramLabel = "N",
            description = "The dry run's count of links. With it, they are erased for good.")
    private @Nullable Long expected;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        ErasuresApi erasures = server.connectAsOperator().of(ErasuresApi.class);
        NewErasure request = new NewErasure(externalId, text, account, expected);
        if (expected == null) {
            output.print(
                    erasures.dryRun(request),
                    found -> withNotes(
                            "Links that match: %1$,d. Workspaces: %2$,d. Nothing was erased. To erase them, add --expect %1$d\n%3$s"
                                    .formatted(found.links(), found.workspaces(), String.join("\n", found.examples())),
                            found.stillHeld()));
            return Exit.DONE.code();
        }
        ErasureJob started = erasures.start(request);
        String id = started.id().toString();
        System.err.println("Erasure " + id + " has begun. It goes on if you stop this command.");
        ErasureJob job = Api.awaitJob(started, seen -> seen.finishedAt() == null, () -> erasures.get(id));
        output.print(
                job,
                done -> withNotes(
                        "Links wiped: %,d. Raw clicks removed: %,d.".formatted(done.wiped(), done.rawClicks()),
                        done.stillHeld()));
        return Exit.DONE.code();
    }

    private static String withNotes(String text, StillHeld held) {
        return (text.strip() + "\n" + String.join("\n", held.notes())).strip();
    }
}

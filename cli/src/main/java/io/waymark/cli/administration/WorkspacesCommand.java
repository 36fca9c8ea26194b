package io.waymark.cli.administration;

import com.google.common.base.Strings;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.AccessApi.WorkspaceList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "workspaces", description = "Lists every team, and every workspace that has had a link. For operators.")
public final class WorkspacesCommand implements Runnable {
    @Parameters(paramLabel = "TEXT", arity = "0..1", description = "Text in the name or the id.")
    private @Nullable String text;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        AccessApi api = server.connectAsOperator().of(AccessApi.class);
        Api.pages(cursor -> api.workspaces(text, cursor), WorkspaceList::nextCursor)
                .forEach(page -> page.workspaces()
                        .forEach(workspace -> output.print(
                                workspace,
                                each -> each.id() + "  " + Strings.nullToEmpty(each.name())
                                        + (each.suspended() ? "  suspended" : ""))));
    }
}

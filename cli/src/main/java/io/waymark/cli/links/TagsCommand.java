package io.waymark.cli.links;

import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinkJobsApi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "tags",
        description = "Lists, renames and merges tags.",
        footer = {"", "Example:", "  waymark tags rename Prnt print"})
public final class TagsCommand {
    @Command(description = "Lists tags with their counts, most used first.")
    void list(@Mixin Output output, @Mixin ServerOptions server) {
        server.connect()
                .of(LinkJobsApi.class)
                .tags()
                .tags()
                .forEach(tag -> output.print(tag, each -> "%,9d  %s".formatted(each.links(), each.tag())));
    }

    @Command(description = "Renames a tag. If links have the new name already, the two are merged.")
    int rename(
            @Parameters(paramLabel = "TAG") String tag,
            @Parameters(paramLabel = "NEW") String to,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws InterruptedException {
        LinkJobsApi jobs = server.connect().of(LinkJobsApi.class);
        return ChangeCommand.untilDone(jobs, jobs.renameTag(tag, new LinkJobsApi.TagRename(to)), output);
    }
}

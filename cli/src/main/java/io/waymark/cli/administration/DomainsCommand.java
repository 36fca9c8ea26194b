package io.waymark.cli.administration;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.domain.DomainsApi;
import io.waymark.contract.domain.DomainsApi.DnsRecord;
import io.waymark.contract.domain.DomainsApi.DomainChange;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.domain.DomainsApi.NewDomain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "domains",
        description = "Adds short domains, and says where they lead and who may use them.",
        footer = {
            "",
            "Examples:",
            "  waymark domains add go.example",
            "  waymark domains edit go.example --open-to group:sales,group:support"
        })
public final class DomainsCommand {
    @Command(description = "Lists the domains that the workspace can use.")
    void list(
            @Option(names = "--all", description = "Every workspace's. For operators.") boolean all,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        (all ? server.connectAsOperator() : server.connect())
                .of(DomainsApi.class)
                .list(all)
                .domains()
                .forEach(domain -> output.print(domain, DomainsCommand::describe));
    }

    @Command(description = "Claims a domain, and prints the DNS record that proves it. An operator's needs none.")
    void add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--shared", description = "Every workspace may use it. For operators.") boolean shared,
            @Option(
                            names = "--owner",
                            paramLabel = "WORKSPACE",
                            description = "The workspace that gets it. For operators.")
                    @Nullable
                    String owner,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        output.print(
                server.connect().of(DomainsApi.class).add(new NewDomain(name, shared, owner)),
                DomainsCommand::describe);
    }

    @Command(description = "Changes a domain. An empty value clears a field.")
    void edit(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--home-url", paramLabel = "URL", description = "Where the bare domain leads.") @Nullable
                    String homeUrl,
            @Option(names = "--not-found-url", paramLabel = "URL", description = "Where an unknown code leads.")
                    @Nullable
                    String notFoundUrl,
            @Option(
                            names = "--owner",
                            paramLabel = "WORKSPACE",
                            description = "Moves the domain, and not its links. For operators.")
                    @Nullable
                    String owner,
            @Option(
                            names = "--open-to",
                            split = ",",
                            paramLabel = "WORKSPACE",
                            description = "Others that may make links on it. For operators.")
                    @Nullable
                    List<String> openTo,
            @Option(
                            names = "--apple-app-site-association",
                            paramLabel = "FILE",
                            description = "Lets an iOS app open its links.")
                    @Nullable
                    String apple,
            @Option(names = "--asset-links", paramLabel = "FILE", description = "Lets an Android app open its links.")
                    @Nullable
                    String android,
            @Option(names = "--robots-txt", paramLabel = "FILE", description = "Its own robots.txt.") @Nullable
                    String robots,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws IOException {
        List<String> others = openTo == null
                ? null
                : openTo.stream().filter(id -> !id.isBlank()).toList();
        output.print(
                server.connect()
                        .of(DomainsApi.class)
                        .edit(
                                name,
                                new DomainChange(
                                        homeUrl,
                                        notFoundUrl,
                                        null,
                                        owner,
                                        others,
                                        textOf(apple),
                                        textOf(android),
                                        textOf(robots))),
                DomainsCommand::describe);
    }

    @Command(description = "Asks DNS now. It ends with 4 unless the domain is verified, or has been released.")
    int verify(@Parameters(paramLabel = "NAME") String name, @Mixin Output output, @Mixin ServerOptions server) {
        DomainView domain = server.connect().of(DomainsApi.class).verify(name);
        report(domain, output);
        return (domain == null || domain.status().equals("verified") ? Exit.DONE : Exit.REFUSED).code();
    }

    @Command(description = "Gives a domain up, once its DNS points elsewhere. Its links stop then.")
    void remove(@Parameters(paramLabel = "NAME") String name, @Mixin Output output, @Mixin ServerOptions server) {
        report(server.connect().of(DomainsApi.class).giveUp(name), output);
    }

    @Command(description = "Calls off a removal that still waits for DNS.")
    void keep(@Parameters(paramLabel = "NAME") String name, @Mixin Output output, @Mixin ServerOptions server) {
        report(server.connect().of(DomainsApi.class).keep(name), output);
    }

    private static void report(@Nullable DomainView domain, Output output) {
        if (domain == null) {
            System.err.println("The domain is removed.");
        } else {
            output.print(domain, each -> (describe(each) + "\n  " + Strings.nullToEmpty(each.finding())).strip());
        }
    }

    private static @Nullable String textOf(@Nullable String file) throws IOException {
        return file == null || file.isEmpty() ? file : Files.readString(Path.of(file));
    }

    private static String describe(DomainView domain) {
        DnsRecord proof = domain.challenge();
        return "%s  %s  %s".formatted(domain.name(), domain.status(), requireNonNullElse(domain.workspace(), "shared"))
                + (domain.openTo().isEmpty() ? "" : "  open to " + String.join(",", domain.openTo()))
                + (proof == null ? "" : "\n  %s %s %s".formatted(proof.name(), proof.type(), proof.value()));
    }
}

package io.waymark.cli;

import com.google.common.base.Throwables;
import io.waymark.cli.administration.AuditCommand;
import io.waymark.cli.administration.DomainsCommand;
import io.waymark.cli.administration.EraseCommand;
import io.waymark.cli.administration.KeysCommand;
import io.waymark.cli.administration.SweepCommand;
import io.waymark.cli.administration.TakedownsCommand;
import io.waymark.cli.administration.TeamsCommand;
import io.waymark.cli.administration.TransferCommand;
import io.waymark.cli.administration.WorkspacesCommand;
import io.waymark.cli.archive.ArchiveCommand;
import io.waymark.cli.backup.BackupCommand;
import io.waymark.cli.backup.RestoreCommand;
import io.waymark.cli.clicks.ClicksCommand;
import io.waymark.cli.clicks.ConvertCommand;
import io.waymark.cli.clicks.NotFoundCommand;
import io.waymark.cli.clicks.SharesCommand;
import io.waymark.cli.clicks.WebhooksCommand;
import io.waymark.cli.demo.DemoCommand;
import io.waymark.cli.importing.ImportCommand;
import io.waymark.cli.links.CampaignsCommand;
import io.waymark.cli.links.ChangeCommand;
import io.waymark.cli.links.DeleteCommand;
import io.waymark.cli.links.EditCommand;
import io.waymark.cli.links.HistoryCommand;
import io.waymark.cli.links.ListCommand;
import io.waymark.cli.links.QrCommand;
import io.waymark.cli.links.ShortenCommand;
import io.waymark.cli.links.StatsCommand;
import io.waymark.cli.links.SwitchCommand;
import io.waymark.cli.links.TagsCommand;
import io.waymark.cli.links.TryCommand;
import io.waymark.cli.local.DownCommand;
import io.waymark.cli.local.ServeCommand;
import io.waymark.cli.local.StartCommand;
import io.waymark.cli.local.StatusCommand;
import io.waymark.cli.local.StopCommand;
import io.waymark.cli.local.TokenCommand;
import io.waymark.cli.local.UpCommand;
import io.waymark.cli.plan.PlanCommand;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.LoginCommand;
import io.waymark.cli.remote.LogoutCommand;
import io.waymark.cli.remote.Terminal;
import io.waymark.cli.sunset.SunsetCommand;
import io.waymark.cli.transfer.BatchCommand;
import io.waymark.cli.transfer.ExportCommand;
import io.waymark.cli.users.UsersCommand;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.UnsafePolicyException;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code waymark} command. A subcommand prints its result on standard output, and all else on standard error. */
@Command(
        name = "waymark",
        description = "Runs and operates Waymark, a URL shortener whose links keep their promises.",
        mixinStandardHelpOptions = true,
        versionProvider = WaymarkCommand.Version.class,
        scope = ScopeType.INHERIT)
public final class WaymarkCommand {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            UpCommand.class,
            DownCommand.class,
            StatusCommand.class,
            StopCommand.class,
            StartCommand.class,
            TokenCommand.class,
            UsersCommand.class,
            TeamsCommand.class,
            WorkspacesCommand.class,
            KeysCommand.class,
            DomainsCommand.class,
            TransferCommand.class,
            AuditCommand.class,
            EraseCommand.class,
            TakedownsCommand.class,
            SweepCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            PlanCommand.class,
            LoginCommand.class,
            LogoutCommand.class,
            ShortenCommand.class,
            ListCommand.class,
            StatsCommand.class,
            ClicksCommand.class,
            WebhooksCommand.class,
            ConvertCommand.class,
            SharesCommand.class,
            NotFoundCommand.class,
            TagsCommand.class,
            ChangeCommand.class,
            EditCommand.class,
            TryCommand.class,
            HistoryCommand.class,
            QrCommand.class,
            SwitchCommand.Disable.class,
            SwitchCommand.Enable.class,
            DeleteCommand.class,
            CampaignsCommand.class,
            BatchCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            ArchiveCommand.class,
            SunsetCommand.class,
            DemoCommand.class,
            CompletionCommand.class);

    public static void main(String[] arguments) {
        System.exit(commandLine(arguments).execute(arguments));
    }

    /** Describing every command takes longer than most of them do, so only the one that is named is. */
    public static CommandLine commandLine(String[] arguments, Class<?>... moreCommands) {
        String first = arguments.length == 0 ? "" : arguments[0];
        List<Class<?>> all =
                Stream.concat(COMMANDS.stream(), Stream.of(moreCommands)).toList();
        List<Class<?>> named = all.stream()
                .filter(command -> command != CompletionCommand.class
                        && command.getAnnotation(Command.class).name().equals(first))
                .toList();
        CommandLine root = new CommandLine(new WaymarkCommand());
        if (!first.equals("--version") && !first.equals("-V")) {
            (named.isEmpty() ? all : named).forEach(root::addSubcommand);
        }
        return root.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(parsed -> {
                    refuseMisplacedOptions(parsed);
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(Terminal.plain(explain(failure)));
                    return (failure instanceof ApiException call ? call.exit() : Exit.FAILED).code();
                });
    }

    /** Only the last command runs, so {@code sunset --server URL move} would act on another server than the one named. */
    private static void refuseMisplacedOptions(CommandLine.ParseResult parsed) {
        for (var command = parsed; command.hasSubcommand(); command = command.subcommand()) {
            for (var option : command.matchedOptions()) {
                if (!option.usageHelp() && !option.versionHelp()) {
                    var next = command.subcommand().commandSpec();
                    throw new CommandLine.ParameterException(
                            next.commandLine(), "Put " + option.longestName() + " after '" + next.name() + "'.");
                }
            }
        }
    }

    /** Failures that are the user's to mend get a plain message. Any other is a bug, and keeps its stack trace. */
    private static String explain(Exception failure) throws Exception {
        if (failure instanceof InvalidInputException invalid) {
            return invalid.field() + ": " + invalid.detail();
        }
        if (failure instanceof StackException
                || failure instanceof ApiException
                || failure instanceof UnsafePolicyException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            return "A file could not be read or written: " + Throwables.getRootCause(failure);
        }
        throw failure;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Waymark " + WaymarkCommand.class.getPackage().getImplementationVersion()};
        }
    }
}

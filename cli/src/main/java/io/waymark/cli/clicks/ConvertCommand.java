package io.waymark.cli.clicks;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.stats.ConversionsApi;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Reports that a click led to something.",
        footer = {"", "Example:", "  waymark convert \"$WM_CLICK\" purchase --id order-17 --amount 19.90 --currency EUR"
        })
public final class ConvertCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "CLICK", description = "The wm_click that the destination was given.")
    private String click;

    @Parameters(index = "1", paramLabel = "NAME", description = "What happened, such as signup or purchase.")
    private String name;

    @Option(names = "--id", description = "Yours, so that a repeat counts once.")
    private @Nullable String id;

    @Option(names = "--amount", description = "Such as 19.90.")
    private @Nullable BigDecimal amount;

    @Option(names = "--currency", description = "Such as EUR.")
    private @Nullable String currency;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        output.print(
                server.connect()
                        .of(ConversionsApi.class)
                        .report(new ConversionsApi.NewConversion(click, name, id, amount, currency)),
                done -> (done.repeat() ? "It was counted before, for " : "Counted for ") + done.domain() + "/"
                        + done.code() + ".");
    }
}

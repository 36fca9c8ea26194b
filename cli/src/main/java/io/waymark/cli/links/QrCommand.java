package io.waymark.cli.links;

import com.google.common.io.MoreFiles;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import io.waymark.core.input.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "qr",
        description = "Saves a link's QR code. Stats count its scans under the referrer qr-code.",
        footer = {"", "Example:", "  waymark qr menu --out menu.svg"})
public final class QrCommand implements Callable<Integer> {
    @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
    private String link;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "A new file whose name ends in .svg or .png.")
    private Path out;

    @Option(names = "--size", defaultValue = "1024", description = "Its side in pixels. Default: 1024.")
    private int size;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        String format = Input.field("--out", MoreFiles.getFileExtension(out)).choice("svg", "png");
        Api api = server.connect();
        LinkArgument named = LinkArgument.parse(link);
        try (InputStream image = api.of(LinksApi.class).qrCode(named.domainOn(api), named.code(), format, size, true)) {
            Files.write(out, image.readAllBytes(), StandardOpenOption.CREATE_NEW);
        }
        return Exit.DONE.code();
    }
}

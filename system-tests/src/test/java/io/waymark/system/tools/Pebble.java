package io.waymark.system.tools;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Let's Encrypt's test authority, running. It looks names up in {@code dns}, and checks challenges on the given ports. */
public final class Pebble extends Tool {
    private final Path ownCertificate;
    private final int managementPort = Ports.free();

    public Pebble(Path folder, Part dns, int httpPort, int tlsPort) throws IOException {
        super("pebble", Ports.free(), folder);
        ownCertificate = Tls.selfSigned(dataFolder(), "IP:" + HOST);
        Path config = dataFolder().resolve("pebble.json");
        new ObjectMapper()
                .writeValue(
                        config.toFile(),
                        Map.of(
                                "pebble",
                                Map.of(
                                        "listenAddress",
                                        address(),
                                        "managementListenAddress",
                                        HOST + ":" + managementPort,
                                        "certificate",
                                        ownCertificate.toString(),
                                        "privateKey",
                                        dataFolder().resolve(Tls.KEY).toString(),
                                        "httpPort",
                                        httpPort,
                                        "tlsPort",
                                        tlsPort)));
        with("PEBBLE_VA_NOSLEEP", 1)
                .with("PEBBLE_WFE_NONCEREJECT", 0)
                .withArguments("-config", config, "-dnsserver", dns.address())
                .start();
    }

    public String directoryUrl() {
        return "https://" + address() + "/dir";
    }

    /** What an ACME client must trust to talk to it. */
    public Path ownCertificate() {
        return ownCertificate;
    }

    /** What a visitor must trust to accept the certificates that it issues. */
    public Path root() throws IOException {
        await().until(() -> Ports.isListening(managementPort));
        return Files.writeString(
                dataFolder().resolve("root.pem"),
                Tls.get(ownCertificate, "https://" + HOST + ":" + managementPort + "/roots/0"));
    }
}

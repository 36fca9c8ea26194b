package io.waymark.testkit;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real OIDC provider that is not Keycloak, in the shapes of other providers. It needs npm's oidc-provider in NODE_PATH. */
public final class SecondProvider extends ChildProcess implements AutoCloseable {
    public static final String CLIENT = "console";
    public static final String SECRET = "a secret with signs: +/%&= and length enough for HS256";

    public SecondProvider() {
        super(
                "second-provider",
                Ports.free(),
                new Folder(TestServers.OUTPUT.resolve("provider-" + Secrets.randomHex(4))),
                Lifetime.ATTACHED);
        start();
    }

    public String issuer(String shape) {
        return "http://" + address() + "/" + shape;
    }

    /** As when someone leaves the company. */
    public void remove(String email) {
        Http.send(
                Http.request("http://" + address() + "/leave?name=" + email).POST(HttpRequest.BodyPublishers.noBody()));
    }

    @Override
    protected ProcessBuilder command() throws IOException {
        Path script = dataFolder().resolve("provider.mjs");
        try (InputStream source = SecondProvider.class.getResourceAsStream("second-provider.mjs")) {
            Files.copy(requireNonNull(source), script);
        }
        return new ProcessBuilder(Programs.require("node"), script.toString(), Integer.toString(port()), SECRET);
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port());
    }

    @Override
    public void close() {
        kill();
    }
}

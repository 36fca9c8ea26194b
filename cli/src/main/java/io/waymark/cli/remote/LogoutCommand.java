package io.waymark.cli.remote;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "logout", description = "Forgets the login to a server, and revokes it.")
public final class LogoutCommand implements Callable<Integer> {
    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException {
        new SavedLogin(server.address()).end();
        System.err.println("Logged out.");
        return Exit.DONE.code();
    }
}

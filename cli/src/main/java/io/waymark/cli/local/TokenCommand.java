package io.waymark.cli.local;

import io.waymark.contract.internal.HostAccountsApi.TrialLogin;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "token", description = "Prints an access token of a local user, good for eight hours.")
public final class TokenCommand implements Runnable {
    @Parameters(paramLabel = "USER", description = "user1, user2, admin, viewer or unverified.")
    private String user;

    @Option(names = "--password", description = "Print the user's password for the console instead.")
    private boolean password;

    @Override
    public void run() {
        TrialLogin login = new LocalUsers(LocalStack.require()).login(user);
        System.out.println(password ? login.password() : login.token());
    }
}

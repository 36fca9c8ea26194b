package io.waymark.tools.dev;

import io.waymark.cli.local.Checkout;
import io.waymark.cli.local.LocalStack;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Quarkus's own dev mode is not used: it mixes old and new classes when other services call during a reload. */
@Command(
        name = "dev",
        description = "Rebuilds and restarts one service of the running local stack whenever its sources change.")
public final class DevCommand implements Runnable {
    @Parameters(paramLabel = "SERVICE", description = "redirect, create, analytics, abuse, export or console.")
    private Service service;

    @Option(names = "--debug", paramLabel = "PORT", description = "Lets a debugger attach on this port of loopback.")
    private @Nullable Integer debugPort;

    @Override
    public void run() {
        Checkout checkout = Checkout.current();
        Installation installation = LocalStack.require().installation();
        ServiceProcess process = installation.service(service);
        if (debugPort != null) {
            process.withJvmOptions(
                    "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=" + Part.HOST + ":" + debugPort);
        }
        while (true) {
            long began = System.currentTimeMillis();
            try {
                checkout.build(
                        installation.shape(),
                        List.of(service),
                        LocalStack.home().log("build"),
                        System.err::println);
                process.restart();
                System.err.println(process.name() + " is ready. Its log is " + process.logFile());
            } catch (StackException failed) {
                System.err.println(failed.getMessage());
            }
            System.err.println("Waiting for a change. Ctrl-C ends this, and leaves the service running.");
            Wait.until(
                    Duration.ofDays(36_500),
                    () -> checkout.changedAfter(installation.shape().moduleOf(service), began));
        }
    }
}

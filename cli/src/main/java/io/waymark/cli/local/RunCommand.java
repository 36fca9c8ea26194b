package io.waymark.cli.local;

import io.waymark.core.input.InvalidInputException;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.FolderLock;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Option;

/** What {@code up} and {@code serve} share: builds, starts the stack, watches it, and stops it. */
abstract class RunCommand implements Callable<Integer> {
    /** A part that is being stopped looks dead for a moment, until `stop` has recorded itself. */
    private static final int SIGHTINGS_OF_A_DEATH = 10;

    @Option(
            names = {"-d", "--detach"},
            description = "Return once everything is ready, and leave it running.")
    private boolean detach;

    private final long began = System.nanoTime();
    private final Shape shape;
    private boolean owning = true;

    RunCommand(Shape shape) {
        this.shape = shape;
    }

    /** Whether something else keeps the log, and starts this command again when it fails. */
    boolean isSupervised() {
        return false;
    }

    @Override
    public Integer call() {
        LocalSettings settings = LocalSettings.of(System.getenv());
        settings.check(shape);
        if (!Checkout.current().has(shape)) {
            throw new StackException(
                    "This release holds only the server. Use ./waymark serve, or get the full release.");
        }
        if (detach && isSupervised()) {
            throw new InvalidInputException(
                    "--supervised", "It stays in the foreground, so it can't go with --detach.");
        }
        try (FolderLock ignored = LocalStack.tryLock().orElseThrow(RunCommand::alreadyUp)) {
            LocalStack.find().ifPresent(this::stopLeftovers);
            claimPorts(settings.port());
            LocalStack stack = new LocalStack(shape, settings);
            LocalStack.remember(shape, settings);
            if (isSupervised()) {
                stack.installation().service(Service.REDIRECT).inheritOutput();
            }
            return run(stack);
        }
    }

    private int run(LocalStack stack) {
        // The hook is for Ctrl-C and `down`. A failure is cleaned up below, while the lock is still held.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> shutDown(stack)));
        try {
            LocalStack.owner().write(ProcessHandle.current());
            progress("Starting. Data and logs are in " + LocalStack.home().root());
            stack.start(this::progress);
            System.out.println(Welcome.of(stack, detach));
            if (detach) {
                letGo();
                return 0;
            }
            watch(stack);
            return 1;
        } finally {
            shutDown(stack);
        }
    }

    private static StackException alreadyUp() {
        return new StackException(
                "Waymark is already running from " + LocalStack.home().root() + ", where its logs are too."
                        + " See ./waymark status, or stop it with ./waymark down.");
    }

    private void stopLeftovers(LocalStack earlier) {
        List<ChildProcess> processes = earlier.processes();
        boolean ownerCrashed = Files.exists(LocalStack.owner().file());
        if (!ownerCrashed && processes.stream().allMatch(Part::isRunning)) {
            throw alreadyUp();
        }
        if (processes.stream().anyMatch(Part::isRunning)) {
            progress("Stopping what an earlier run left behind");
            earlier.stop();
        }
    }

    private static void claimPorts(int port) {
        for (int needed : List.of(port, port + 1)) {
            if (!Ports.isFree(needed)) {
                throw new StackException(
                        "Port " + needed + " is in use, or is not yours to open. Free it, or set " + LocalSettings.PORT
                                + " to another port: Waymark takes that one and the next. Nothing was started.");
            }
        }
        Ports ports = new Ports(LocalStack.home());
        ports.forgetTaken();
        ports.set(Service.REDIRECT.partName(), port);
        ports.set(Installation.API_PORT, port + 1);
    }

    /** Reports each part that dies, and returns when none is left. */
    private void watch(LocalStack stack) {
        Map<ChildProcess, Integer> timesSeenDead = new HashMap<>();
        Wait.until(Duration.ofDays(36_500), () -> {
            for (ChildProcess part : stack.processes()) {
                if (!part.hasDied()) {
                    timesSeenDead.remove(part);
                } else if (timesSeenDead.merge(part, 1, Integer::sum) == SIGHTINGS_OF_A_DEATH) {
                    progress(part.name() + " has died."
                            + (isSupervised()
                                    ? ""
                                    : " Its log is " + part.logFile() + ". To restart it: ./waymark start "
                                            + part.name()));
                }
            }
            return timesSeenDead.keySet().containsAll(stack.parts())
                    || (isSupervised() && timesSeenDead.containsValue(SIGHTINGS_OF_A_DEATH));
        });
        if (!isSupervised()) {
            progress("Every part has died. Their logs are in "
                    + LocalStack.home().root().resolve("logs"));
        }
    }

    private synchronized void shutDown(LocalStack stack) {
        if (owning) {
            ChildProcess.launchNoMore();
            progress("Stopping");
            stack.stop();
            // What is left is a build or a download.
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            letGo();
            progress("Stopped. The data stays.");
        }
    }

    private synchronized void letGo() {
        owning = false;
        Folder.delete(LocalStack.owner().file());
    }

    private void progress(String message) {
        System.err.printf("%4d s  %s%n", TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - began), message);
    }
}

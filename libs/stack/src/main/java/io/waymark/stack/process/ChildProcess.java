package io.waymark.stack.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A part that runs as a process of this machine. All its state is in files, so any later program can manage it. */
public abstract class ChildProcess implements Part {
    private static final int MOST_START_ROUNDS = 15;

    /** A process that gets less than this share of a processor is waiting for something, and not slow. */
    private static final int IDLE_ONE_IN = 50;

    private static final Duration STOP_LIMIT = Duration.ofSeconds(45);
    private static final int LINES_QUOTED = 15;

    private static boolean ending;

    private final String name;
    private final int port;
    private final Folder folder;
    private final Lifetime lifetime;
    private volatile boolean inheritsOutput;

    protected ChildProcess(String name, int port, Folder folder, Lifetime lifetime) {
        this.name = name;
        this.port = port;
        this.folder = folder;
        this.lifetime = lifetime;
    }

    /** For a program that is ending: nothing that its other threads are still preparing will be launched. */
    public static synchronized void launchNoMore() {
        ending = true;
    }

    /** Prepares whatever the process needs, and says how to run it. */
    protected abstract ProcessBuilder command() throws IOException;

    protected abstract boolean answers();

    /** How long a starting process may go without working. */
    protected Duration startRound() {
        return Duration.ofMinutes(2);
    }

    /** From the next start, it prints where this program does, and not to its log. */
    public final void inheritOutput() {
        inheritsOutput = true;
    }

    protected String stopSignal() {
        return "TERM";
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int port() {
        return port;
    }

    public Path dataFolder() {
        return folder.data(name);
    }

    public final Path logFile() {
        return folder.log(name);
    }

    /** All that the process has printed, over all its starts. */
    public final String log() {
        try {
            return new String(Files.readAllBytes(logFile()), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public final Optional<ProcessHandle> process() {
        return folder.pidFile(name).process();
    }

    public final double residentMegabytes() {
        String pid = Long.toString(process().orElseThrow().pid());
        return Long.parseLong(Programs.run("ps", "-o", "rss=", "-p", pid).strip()) / 1024.0;
    }

    @Override
    public final boolean isRunning() {
        return process().isPresent();
    }

    @Override
    public final synchronized void start() {
        if (!isRunning()) {
            launch();
        }
        awaitAnswer();
        if (!isRunning()) {
            throw failure("stopped while it was starting");
        }
    }

    /** On a busy machine a start can take any time, so the wait goes on while the process works. */
    private void awaitAnswer() {
        Duration used = Duration.ZERO;
        for (int round = 1; !Wait.until(startRound(), () -> !isRunning() || answers()); round++) {
            Duration before = used;
            used = cpuTime();
            if (round == MOST_START_ROUNDS
                    || used.minus(before).compareTo(startRound().dividedBy(IDLE_ONE_IN)) < 0) {
                throw failure("did not get ready in "
                        + startRound().multipliedBy(round).toSeconds() + " s");
            }
        }
    }

    /** The processor time that the process and its children have used so far. */
    public final Duration cpuTime() {
        return process().stream()
                .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public final void stop() {
        process().ifPresent(process -> {
            thaw();
            PidFile.signal(stopSignal(), List.of(process));
            if (!Wait.until(STOP_LIMIT, () -> !isRunning())) {
                kill();
            }
        });
        Folder.delete(folder.pidFile(name).file());
    }

    /** Whether the process ended without being asked to. */
    public final boolean hasDied() {
        return !isRunning() && Files.exists(folder.pidFile(name).file());
    }

    @Override
    public final void kill() {
        folder.pidFile(name).kill();
    }

    @Override
    public final void freeze() {
        folder.pidFile(name).signalTree("STOP");
    }

    @Override
    public final void thaw() {
        folder.pidFile(name).signalTree("CONT");
    }

    private void launch() {
        if (!Wait.until(Duration.ofSeconds(2), () -> Ports.isFree(port))) {
            throw new StackException(name + " cannot start: port " + port + " is in use.");
        }
        try {
            Files.createDirectories(folder.root().resolve("logs"));
            Files.createDirectories(
                    dataFolder(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            ProcessBuilder builder = command();
            // glibc would keep a pool of freed memory for nearly every thread of a JVM.
            builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
            builder.command(Stream.concat(lifetime.wrapper().stream(), builder.command().stream())
                            .toList())
                    .redirectErrorStream(true)
                    .redirectOutput(
                            inheritsOutput
                                    ? ProcessBuilder.Redirect.INHERIT
                                    : ProcessBuilder.Redirect.appendTo(logFile().toFile()))
                    .redirectInput(new File("/dev/null"));
            synchronized (ChildProcess.class) {
                if (ending) {
                    throw new StackException("Stopped before " + name + " had started.");
                }
                folder.pidFile(name).write(builder.start().toHandle());
            }
        } catch (IOException e) {
            throw new StackException(name + " cannot start: " + e, e);
        }
    }

    private StackException failure(String what) {
        if (inheritsOutput) {
            return new StackException(name + " " + what + ". Its output is above.");
        }
        List<String> lines = log().lines()
                .filter(line -> !line.matches("\\s+(at |\\.\\.\\. ).*"))
                .toList();
        String tail = String.join("\n  ", lines.subList(Math.max(0, lines.size() - LINES_QUOTED), lines.size()));
        return new StackException(name + " " + what + ". Its log, " + logFile() + ", ends:\n  " + tail);
    }
}

package io.waymark.stack.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Names a process so that a later program can find it. The start time is kept with the id, so a process that has
 * since been given the same id is never mistaken for ours.
 */
public record PidFile(Path file) {
    private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/stat"));

    public void write(ProcessHandle process) {
        Folder.writePrivate(file, process.pid() + " " + birth(process).orElse("ended"));
    }

    /** The process, if it still runs. */
    public Optional<ProcessHandle> process() {
        try {
            String[] fields = Files.readString(file).split(" ", 2);
            return ProcessHandle.of(Long.parseLong(fields[0]))
                    .filter(process -> birth(process).equals(Optional.of(fields[1])));
        } catch (IOException | NumberFormatException absentOrTorn) {
            return Optional.empty();
        }
    }

    /** Sends a signal, such as {@code STOP}, to the process and its descendants. */
    public void signalTree(String signal) {
        process().ifPresent(process -> {
            // The parent goes first, so that a stopped one cannot fork a child that we miss.
            signal(signal, List.of(process));
            signal(signal, process.descendants().toList());
        });
    }

    public void kill() {
        process().ifPresent(process -> {
            List<ProcessHandle> tree =
                    Stream.concat(Stream.of(process), process.descendants()).toList();
            tree.forEach(ProcessHandle::destroyForcibly);
            Wait.until(
                    Duration.ofSeconds(10),
                    () -> tree.stream().allMatch(each -> birth(each).isEmpty()));
        });
    }

    static void signal(String signal, List<ProcessHandle> processes) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "kill -s " + signal + " \"$@\"", "sh"));
        processes.forEach(process -> command.add(Long.toString(process.pid())));
        // Failure means that a process had already ended.
        Programs.succeeds(command);
    }

    /** Empty once the process has ended. Java counts an unreaped process as alive, so Linux is asked directly. */
    private static Optional<String> birth(ProcessHandle process) {
        if (!HAS_PROC) {
            return process.info().startInstant().map(Instant::toString);
        }
        try {
            String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
            String state = fields[0];
            String threads = fields[17];
            String startTime = fields[19];
            return state.equals("Z") && threads.equals("1") ? Optional.empty() : Optional.of(startTime);
        } catch (IOException ended) {
            return Optional.empty();
        }
    }
}

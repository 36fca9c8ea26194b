package io.waymark.stack.installation;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Faketime;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One replica of a service, run from its packaged jar. */
public final class ServiceProcess extends ChildProcess implements AutoCloseable {
    /** How the process is launched, whichever of its ports it is looked at by. */
    private static final class Launch {
        final int httpPort;
        final int managementPort;
        final Path jar;
        final Map<String, String> own = new ConcurrentHashMap<>();
        final List<String> jvmOptions = new CopyOnWriteArrayList<>();
        volatile Supplier<Map<String, String>> shared;
        volatile Map<String, String> clock = Map.of();
        volatile Path data;

        Launch(int httpPort, int managementPort, Path jar, Supplier<Map<String, String>> shared, Path data) {
            this.httpPort = httpPort;
            this.managementPort = managementPort;
            this.jar = jar;
            this.shared = shared;
            this.data = data;
        }
    }

    private final Folder folder;
    private final Lifetime lifetime;
    private final Launch launch;

    ServiceProcess(
            String name,
            int port,
            int managementPort,
            Folder folder,
            Lifetime lifetime,
            Path jar,
            Supplier<Map<String, String>> shared) {
        this(name, port, folder, lifetime, new Launch(port, managementPort, jar, shared, folder.data(name)));
    }

    private ServiceProcess(String name, int port, Folder folder, Lifetime lifetime, Launch launch) {
        super(name, port, folder, lifetime);
        this.folder = folder;
        this.lifetime = lifetime;
        this.launch = launch;
    }

    /** The same process, by another port that it listens on. */
    ServiceProcess onPort(int port) {
        return new ServiceProcess(name(), port, folder, lifetime, launch);
    }

    ServiceProcess withDataOf(String part) {
        launch.data = folder.data(part);
        return this;
    }

    @Override
    public Path dataFolder() {
        return launch.data;
    }

    /** Sets an environment variable for this replica alone, from its next start. */
    public ServiceProcess with(String variable, String value) {
        launch.own.put(variable, value);
        return this;
    }

    /** Undoes {@link #with}, from the next start. */
    public ServiceProcess without(String variable) {
        launch.own.remove(variable);
        return this;
    }

    /** Puts its clock ahead by this much, or behind, from the next start. Any but zero needs {@code faketime}. */
    public ServiceProcess withClockOffset(Duration offset) {
        launch.clock = offset.isZero() ? Map.of() : Faketime.environment(offset);
        return this;
    }

    /** Replaces the installation's variables with these, from the next start. */
    public ServiceProcess withOnly(Map<String, String> variables) {
        launch.shared = () -> variables;
        return this;
    }

    /** Adds JVM options, from the next start. A later option wins over an earlier one. */
    public ServiceProcess withJvmOptions(String... options) {
        launch.jvmOptions.addAll(List.of(options));
        return this;
    }

    public boolean isBuilt() {
        return Files.exists(launch.jar);
    }

    public String url() {
        return "http://" + address();
    }

    public String managementUrl() {
        return "http://" + HOST + ":" + launch.managementPort;
    }

    public Map<String, String> environment() {
        Map<String, String> variables = new TreeMap<>(launch.shared.get());
        variables.put("WAYMARK_HTTP_HOST", HOST);
        variables.put("WAYMARK_HTTP_PORT", Integer.toString(launch.httpPort));
        variables.put("WAYMARK_MANAGEMENT_PORT", Integer.toString(launch.managementPort));
        variables.put("WAYMARK_DATA_DIR", dataFolder().toString());
        variables.putAll(launch.own);
        return variables;
    }

    /** A scrape, in Prometheus's text format. */
    public String metrics() {
        return Http.send(Http.request(managementUrl() + "/q/metrics").header("Accept", "text/plain"));
    }

    /** The sum of a metric's series that have all the given labels, each written as {@code name=value}; 0 if none. */
    public double metric(String name, String... labels) {
        return metrics()
                .lines()
                .filter(line -> line.startsWith(name + "{") || line.startsWith(name + " "))
                .filter(line ->
                        Stream.of(labels).allMatch(label -> line.contains(label.replaceFirst("=", "=\"") + "\"")))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** What a full collection, which this causes, leaves of the heap. It needs a JDK. */
    public double liveHeapMegabytes() {
        String jcmd = Path.of(Programs.java()).resolveSibling("jcmd").toString();
        String histogram = Programs.run(
                        jcmd, Long.toString(process().orElseThrow().pid()), "GC.class_histogram")
                .strip();
        // It ends with the total of bytes.
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6;
    }

    /** Runs the jar with more variables, under which it ends by itself. */
    public void runToEnd(Map<String, String> more) {
        ProcessBuilder once = command();
        once.environment().putAll(more);
        Programs.run(once);
    }

    @Override
    protected ProcessBuilder command() {
        if (!isBuilt()) {
            throw new StackException(name() + " is not built: there is no " + launch.jar + ".");
        }
        List<String> command =
                new ArrayList<>(List.of(Programs.java(), "-XX:+ExitOnOutOfMemoryError", "-Dfile.encoding=UTF-8"));
        command.addAll(launch.jvmOptions);
        command.addAll(List.of("-jar", launch.jar.toString()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(variable -> variable.startsWith("WAYMARK_"));
        builder.environment().putAll(environment());
        builder.environment().putAll(launch.clock);
        return builder;
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port()) && Http.isOk(managementUrl() + "/q/health/ready");
    }

    @Override
    public void close() {
        kill();
    }
}

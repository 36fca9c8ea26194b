package io.waymark.cli.local;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Databases;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.FolderLock;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.PidFile;
import io.waymark.stack.process.Remembered;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.Servers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stack in {@code WAYMARK_HOME}. Any run of the command can manage it, since all its state is in that folder. */
public final class LocalStack {
    /** Full JIT and room for the services that do the heavy work; the heaps add up to what a laptop can spare. */
    private static final Map<Service, String> JVM_OPTIONS = Map.of(
            Service.REDIRECT, "-Xmx512m -Xmn48m",
            Service.CREATE, "-Xmx512m -Xmn48m",
            Service.ANALYTICS, "-Xmx384m -Xmn32m",
            Service.ABUSE, "-Xmx512m -Xmn24m -XX:TieredStopAtLevel=1",
            Service.EXPORT, "-Xmx384m -Xmn24m -XX:TieredStopAtLevel=1",
            Service.CONSOLE, "-Xmx192m -Xmn24m -XX:TieredStopAtLevel=1");

    /** Ten times the usual counts, so that code which only runs at start-up is not optimized: a third of its CPU time. */
    private static final String[] LATE_OPTIMIZER = {
        "-XX:Tier4InvocationThreshold=50000",
        "-XX:Tier4MinInvocationThreshold=6000",
        "-XX:Tier4CompileThreshold=150000",
        "-XX:Tier4BackEdgeThreshold=400000"
    };

    /** The heap is room for the largest batches and imports. With so small a young generation, little of it is touched. */
    private static final String SERVER_JVM_OPTIONS = "-Xmx1g -Xmn32m";

    /** The file in the home that {@link #tryLock} locks. */
    public static final String LOCK = "lock";

    private static final String ISSUER = "WAYMARK_OIDC_ISSUER";
    private static final Duration LAST_CLICKS = Duration.ofSeconds(20);

    private final Checkout checkout = Checkout.current();
    private final Folder home = home();
    private final Shape shape;
    private final Installation installation;
    private final List<ServiceProcess> services;
    private final Optional<ChildProcess> gateway;

    LocalStack(Shape shape, LocalSettings settings) {
        this.shape = shape;
        Map<String, String> variables = new TreeMap<>(settings.variables());
        if (shape == Shape.ONE_PROCESS) {
            // It has no identity provider of its own.
            variables.putIfAbsent(ISSUER, "");
        }
        Servers servers = Servers.in(home, Lifetime.DETACHED, Downloads.of(checkout.root()));
        installation = new Installation(
                shape, new Storage(servers, "waymark"), checkout.root(), home, Lifetime.DETACHED, variables);
        if (shape == Shape.SPLIT) {
            services = checkout.services().stream()
                    .map(service -> tuned(installation.service(service), requireNonNull(JVM_OPTIONS.get(service))))
                    .toList();
            gateway = Optional.of(new GatewayProcess(installation, settings.trustsLoopback()));
        } else {
            services = List.of(server(installation));
            gateway = Optional.empty();
        }
    }

    private static ServiceProcess tuned(ServiceProcess process, String options) {
        return process.withJvmOptions("-XX:+UseSerialGC", "-Xms80m")
                .withJvmOptions(LATE_OPTIMIZER)
                .withJvmOptions(options.split(" "));
    }

    /** The installation's one process, with the JVM options of {@code serve}. */
    public static ServiceProcess server(Installation installation) {
        return tuned(installation.service(Service.REDIRECT), SERVER_JVM_OPTIONS);
    }

    /** The stack as {@code up} or {@code serve} last started it, with any settings of this run's environment on top. */
    public static Optional<LocalStack> find() {
        return lastSettings().map(variables -> {
            variables.putAll(LocalSettings.of(System.getenv()).variables());
            return new LocalStack(
                    Files.exists(oneProcessMark()) ? Shape.ONE_PROCESS : Shape.SPLIT, new LocalSettings(variables));
        });
    }

    /** What {@code serve} would start with this run's environment. */
    public static LocalStack forOneProcess() {
        return new LocalStack(Shape.ONE_PROCESS, LocalSettings.of(System.getenv()));
    }

    /** The variables that the stack was last started with, if it ever was. */
    public static Optional<Map<String, String>> lastSettings() {
        return Files.exists(rememberedSettings().file())
                ? Optional.of(rememberedSettings().read())
                : Optional.empty();
    }

    public static LocalStack require() {
        return find().orElseThrow(() -> new StackException(
                "There is no local stack in " + home().root() + ". Start one with ./waymark serve or ./waymark up."));
    }

    public static Folder home() {
        String named = System.getenv().getOrDefault(LocalSettings.HOME, "");
        return new Folder(named.isBlank() ? Checkout.current().root().resolve(".waymark") : Path.of(named));
    }

    /** Empty while another command runs, backs up or restores the home. */
    public static Optional<FolderLock> tryLock() {
        return FolderLock.tryFor(home().root().resolve(LOCK));
    }

    static void remember(Shape shape, LocalSettings settings) {
        rememberedSettings().write(settings.variables());
        if (shape == Shape.ONE_PROCESS) {
            Folder.writePrivate(oneProcessMark(), "");
        } else {
            Folder.delete(oneProcessMark());
        }
    }

    private static Remembered rememberedSettings() {
        return new Remembered(home().root().resolve("settings.properties"));
    }

    private static Path oneProcessMark() {
        return home().root().resolve("one-process");
    }

    /** The {@code up} or {@code serve} command that is starting or watching the stack. */
    static PidFile owner() {
        return home().pidFile("up");
    }

    public Installation installation() {
        return installation;
    }

    public Databases databases() {
        return installation.databases();
    }

    /** Empty if the databases are on the operator's server. */
    public Optional<Part> postgres() {
        return databases() instanceof Storage own ? Optional.of(own.servers().postgres()) : Optional.empty();
    }

    /** Where the create service's {@code /internal} routes are. */
    public String internalUrl() {
        return installation.service(Service.CREATE).url();
    }

    /** Migrates each database of a stack in one process to that version. Its PostgreSQL must run. */
    public void migrate(Map<Database, String> versions) {
        checkout.buildServer(home.log("build"), System.err::println);
        databases().create();
        Map<String, String> variables =
                new TreeMap<>(Map.of("WAYMARK_MIGRATE", "true", "WAYMARK_MIGRATE_ONLY", "true"));
        versions.forEach((database, version) -> variables.put("MIGRATION_TARGET_" + database, version));
        installation.service(Service.CREATE).runToEnd(variables);
    }

    public String token(String user) {
        return new LocalUsers(this).login(user).token();
    }

    Servers servers() {
        return installation.storage().servers();
    }

    /** The servers, then the services. */
    List<ChildProcess> parts() {
        return Stream.concat(ownServers().stream().map(ChildProcess.class::cast), services.stream())
                .toList();
    }

    /** The parts, and the proxy that stands before split services. */
    List<ChildProcess> processes() {
        return Stream.concat(parts().stream(), gateway.stream()).toList();
    }

    private List<Part> ownServers() {
        return servers().all().stream()
                .filter(server -> server == servers().postgres() ? postgres().isPresent() : shape == Shape.SPLIT)
                .toList();
    }

    ChildProcess part(String name) {
        return processes().stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new StackException("There is no part '" + name + "'. Use one of: "
                        + parts().stream().map(Part::name).collect(Collectors.joining(", ")) + "."));
    }

    void startPart(String name) {
        part(name).start();
        gateway.ifPresent(Part::start);
    }

    void start(Consumer<String> progress) {
        Consumer<Part> starting = part -> {
            part.start();
            progress.accept(part.name() + " is ready");
        };
        // The identity provider is the slowest by far, so the services start beside it and connect at their first
        // request.
        Map<Boolean, List<Part>> isProvider = ownServers().stream()
                .collect(Collectors.partitioningBy(server -> server == servers().oidc()));
        Wait.forAll(() -> requireNonNull(isProvider.get(true)).forEach(starting), () -> {
            Wait.forAll(
                    () -> Wait.forEach(requireNonNull(isProvider.get(false)), starting),
                    () -> checkout.build(shape, checkout.services(), home.log("build"), progress));
            databases().create();
            gateway.ifPresent(Part::start);
            startServices(starting);
        });
    }

    /** The create service migrates the mapping database, so the others that use it come after. */
    private void startServices(Consumer<Part> starting) {
        if (shape == Shape.ONE_PROCESS) {
            services.forEach(starting);
            return;
        }
        Map<Boolean, List<Service>> waves = checkout.services().stream()
                .collect(Collectors.partitioningBy(service ->
                        service != Service.CREATE && service.databases().contains(Database.MAPPING)));
        for (boolean second : List.of(false, true)) {
            Wait.forEach(requireNonNull(waves.get(second)), service -> starting.accept(installation.service(service)));
        }
    }

    /** The services go before the servers, and the redirect first of all, so that its last clicks are counted. */
    void stop() {
        gateway.ifPresent(Part::stop);
        installation.service(Service.REDIRECT).stop();
        if (shape == Shape.SPLIT) {
            Wait.until(LAST_CLICKS, () -> !isStillCounting());
        }
        Wait.forEach(services, Part::stop);
        Wait.forEach(ownServers(), Part::stop);
    }

    /** What stays in Kafka is counted by the next {@code up}, but a {@code serve} would never see it. */
    private boolean isStillCounting() {
        ServiceProcess analytics = installation.service(Service.ANALYTICS);
        if (!analytics.isRunning()
                || !ownServers().stream().allMatch(server -> server == servers().oidc() || server.isRunning())) {
            return false;
        }
        String range = "?from=" + Instant.EPOCH + "&to=" + Instant.EPOCH.plusSeconds(1);
        try {
            return Http.send(Http.request(analytics.url() + "/internal/v1/coverage" + range)
                            .timeout(LAST_CLICKS)
                            .header("Authorization", "Bearer " + installation.internalToken()))
                    .contains("\"behind\"");
        } catch (StackException unanswered) {
            return false;
        }
    }
}

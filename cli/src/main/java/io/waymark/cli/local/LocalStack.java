package io.waymark.cli.local;

import static java.util.Objects.requireNonNull;

import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.PidFile;
import io.waymark.stack.process.Remembered;
import io.waymark.stack.process.StackException;
import io.waymark.stack.process.Wait;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.Realm;
import io.waymark.stack.server.Servers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private final Checkout checkout = Checkout.current();
    private final Folder home = home();
    private final Installation installation;
    private final Map<Service, ServiceProcess> services = new EnumMap<>(Service.class);
    private final GatewayProcess gateway;

    LocalStack(LocalSettings settings) {
        Servers servers = Servers.in(home, Lifetime.DETACHED, Downloads.of(checkout.root()));
        installation = new Installation(
                new Storage(servers, "waymark"), checkout.root(), home, Lifetime.DETACHED, settings.variables());
        for (Service service : checkout.services()) {
            services.put(
                    service,
                    installation
                            .service(service)
                            .withJvmOptions("-XX:+UseSerialGC", "-Xms80m")
                            .withJvmOptions(LATE_OPTIMIZER)
                            .withJvmOptions(
                                    requireNonNull(JVM_OPTIONS.get(service)).split(" ")));
        }
        gateway = new GatewayProcess(installation, settings.trustsLoopback());
    }

    /** The stack as {@code up} last started it, with any settings of this run's environment on top. */
    public static Optional<LocalStack> find() {
        if (!Files.exists(rememberedSettings().file())) {
            return Optional.empty();
        }
        Map<String, String> variables = rememberedSettings().read();
        variables.putAll(LocalSettings.of(System.getenv()).variables());
        return Optional.of(new LocalStack(new LocalSettings(variables)));
    }

    /** The variables that {@code up} last started the stack with, if it ever has. */
    public static Optional<Map<String, String>> lastSettings() {
        return Files.exists(rememberedSettings().file())
                ? Optional.of(rememberedSettings().read())
                : Optional.empty();
    }

    public static LocalStack require() {
        return find().orElseThrow(() ->
                new StackException("There is no local stack in " + home().root() + ". Start one with ./waymark up."));
    }

    public static Folder home() {
        String named = System.getenv().getOrDefault(LocalSettings.HOME, "");
        return new Folder(named.isBlank() ? Checkout.current().root().resolve(".waymark") : Path.of(named));
    }

    static Remembered rememberedSettings() {
        return new Remembered(home().root().resolve("settings.properties"));
    }

    /** The {@code up} command that is starting or watching the stack. */
    static PidFile owner() {
        return home().pidFile("up");
    }

    public Installation installation() {
        return installation;
    }

    public String token(String user) {
        if (!Realm.USERS.contains(user)) {
            throw new StackException(
                    "There is no local user '" + user + "'. Use one of: " + String.join(", ", Realm.USERS) + ".");
        }
        if (!servers().oidc().isRunning()) {
            throw new StackException(
                    "The identity provider is not running. Start it with ./waymark up, or ./waymark start oidc.");
        }
        return servers().realm().token(user);
    }

    Servers servers() {
        return installation.storage().servers();
    }

    /** The servers, then the services. */
    List<ChildProcess> parts() {
        return Stream.concat(servers().all().stream().map(ChildProcess.class::cast), services.values().stream())
                .toList();
    }

    ChildProcess part(String name) {
        List<String> names = parts().stream().map(Part::name).toList();
        if (!names.contains(name)) {
            throw new StackException("There is no part '" + name + "'. Use one of: " + String.join(", ", names) + ".");
        }
        return parts().get(names.indexOf(name));
    }

    ChildProcess gateway() {
        return gateway;
    }

    void start(Consumer<String> progress) {
        Consumer<Part> starting = part -> {
            part.start();
            progress.accept(part.name() + " is ready");
        };
        // The identity provider is the slowest by far, so the services start beside it and connect at their first
        // request.
        Wait.forAll(() -> starting.accept(servers().oidc()), () -> {
            Wait.forAll(
                    () -> Wait.forEach(
                            List.of(
                                    servers().kafka(),
                                    servers().postgres(),
                                    servers().redis()),
                            starting),
                    () -> checkout.build(checkout.services(), home.log("build"), progress));
            installation.storage().create();
            startServices(starting);
        });
    }

    /** The create service migrates the mapping database, so the others that use it come after. */
    private void startServices(Consumer<Part> starting) {
        Map<Boolean, List<Service>> waves = services.keySet().stream()
                .collect(Collectors.partitioningBy(service ->
                        service != Service.CREATE && service.databases().contains(Database.MAPPING)));
        gateway.start();
        for (boolean second : List.of(false, true)) {
            Wait.forEach(requireNonNull(waves.get(second)), service -> starting.accept(installation.service(service)));
        }
    }

    /** The services go first, so that they can hand over their clicks. */
    void stop() {
        gateway.stop();
        Wait.forEach(services.values(), Part::stop);
        Wait.forEach(servers().all(), Part::stop);
    }
}

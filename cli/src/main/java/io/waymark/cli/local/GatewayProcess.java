package io.waymark.cli.local;

import io.waymark.stack.gateway.Gateway;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The {@link Gateway} in a process of its own, so that it outlives {@code up --detach}. */
final class GatewayProcess extends ChildProcess {
    private final Installation installation;
    private final boolean clientsAreProxies;

    GatewayProcess(Installation installation, boolean clientsAreProxies) {
        super("gateway", installation.apiPort(), installation.folder(), Lifetime.DETACHED);
        this.installation = installation;
        this.clientsAreProxies = clientsAreProxies;
    }

    /** Takes the port, the flag, and then each service's port. */
    public static void main(String[] arguments) throws InterruptedException {
        List<String> servicePorts = List.of(arguments).subList(2, arguments.length);
        try (Gateway ignored = new Gateway(
                Integer.parseInt(arguments[0]),
                service -> Integer.parseInt(
                        servicePorts.get(List.of(Service.values()).indexOf(service))),
                Boolean.parseBoolean(arguments[1]))) {
            Thread.currentThread().join();
        }
    }

    @Override
    protected ProcessBuilder command() {
        List<String> command = new ArrayList<>(List.of(Programs.java(), "-Xmx96m"));
        command.addAll(Programs.LIGHT_JVM);
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                GatewayProcess.class.getName(),
                Integer.toString(port()),
                Boolean.toString(clientsAreProxies)));
        Stream.of(Service.values())
                .forEach(service -> command.add(
                        Integer.toString(installation.service(service).port())));
        return new ProcessBuilder(command);
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port());
    }
}

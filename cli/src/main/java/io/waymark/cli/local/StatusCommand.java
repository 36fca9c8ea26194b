package io.waymark.cli.local;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.ChildProcess;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Shows each part of the local stack.")
public final class StatusCommand implements Runnable {
    @Option(names = "--json", description = "Print {\"NAME\": {\"pid\", \"port\", \"running\", \"log\"}, ...}.")
    private boolean json;

    @Override
    public void run() {
        System.out.println(json ? asJson().toPrettyString() : asTable());
    }

    private static ObjectNode asJson() {
        ObjectNode status = JsonNodeFactory.instance.objectNode();
        Optional<LocalStack> stack = LocalStack.find();
        if (stack.isEmpty()) {
            Stream.concat(
                            Stream.of("postgres", "redis", "kafka", "oidc"),
                            Checkout.current().services().stream().map(Service::partName))
                    .forEach(name -> addStopped(status, name));
        }
        for (ChildProcess part : stack.map(LocalStack::parts).orElse(List.of())) {
            ObjectNode entry = addStopped(status, part.name());
            entry.put("port", part.port()).put("log", part.logFile().toString());
            part.process().ifPresent(process -> entry.put("pid", process.pid()).put("running", true));
            if (part instanceof ServiceProcess service) {
                entry.put("managementUrl", service.managementUrl());
            }
        }
        return status;
    }

    private static ObjectNode addStopped(ObjectNode status, String name) {
        return status.putObject(name).putNull("pid").putNull("port").put("running", false);
    }

    private static String asTable() {
        String row = "%-10s %-8s %-6s %-8s %s";
        return LocalStack.require().parts().stream()
                .map(part -> row.formatted(
                        part.name(),
                        part.isRunning() ? "running" : part.hasDied() ? "died" : "stopped",
                        part.port(),
                        part.process()
                                .map(process -> Long.toString(process.pid()))
                                .orElse("-"),
                        part.logFile()))
                .collect(Collectors.joining("\n", row.formatted("PART", "STATE", "PORT", "PID", "LOG") + "\n", ""));
    }
}

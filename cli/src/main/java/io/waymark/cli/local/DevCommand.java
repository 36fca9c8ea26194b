package io.waymark.cli.local;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Maven;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "dev",
        description = "Replaces one service of the running local stack with its sources, reloaded as they change.")
public final class DevCommand implements Callable<Integer> {
    @Parameters(paramLabel = "SERVICE", description = "redirect, create, analytics, abuse, export or console.")
    private Service service;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ServiceProcess packaged = LocalStack.require().installation().service(service);
        packaged.stop();
        System.err.println("Afterwards, `./waymark start " + packaged.name() + "` brings the packaged service back.");
        ProcessBuilder maven = Maven.command(
                Checkout.current().root(), "--projects", service.module(), "--also-make", "compile", "quarkus:dev");
        maven.environment().putAll(packaged.environment());
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
        return maven.inheritIO().start().waitFor();
    }
}

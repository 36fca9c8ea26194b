package io.waymark.tools.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.waymark.cli.local.Checkout;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.ScratchServers;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** The installation that a scenario measures. Its services run with the collector and options of the images. */
final class Subject implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Checkout checkout;
    private final ScratchServers servers;
    private final Installation installation;
    private final String token;

    Subject(Checkout checkout, ScratchServers servers, Installation installation) {
        this.checkout = checkout;
        this.servers = servers;
        this.installation = installation;
        this.token = servers.servers().realm().token("admin");
    }

    /** Builds the service if its sources changed, and starts it. Start CREATE first: it migrates the mapping database. */
    ServiceProcess start(Service service, String... jvmOptions) {
        checkout.build(
                installation.shape(), List.of(service), installation.folder().log("build"), System.err::println);
        ServiceProcess process = installation
                .service(service)
                .withJvmOptions("-Xmx1g", "-XX:+UseParallelGC", "-XX:+IgnoreUnrecognizedVMOptions")
                .withJvmOptions("-XX:+UseTransparentHugePages")
                .withJvmOptions(jvmOptions);
        process.start();
        return process;
    }

    Installation installation() {
        return installation;
    }

    /** A connection as the superuser, which the caller closes. */
    Connection connect(Database database) throws SQLException {
        return servers.servers().connectAsSuperuser(installation.storage().databaseName(database));
    }

    /** A request by {@code admin} to an API path, straight to the service that answers it. Send it with {@link Http}. */
    HttpRequest.Builder request(String path) {
        Service service = Service.serving(URI.create(path).getPath()).orElseThrow();
        return Http.request(installation.service(service).url() + path)
                .timeout(Duration.ofMinutes(30))
                .header("Authorization", "Bearer " + token);
    }

    /** The command line as {@code admin} against one service, in a process of its own so that its heap is capped. */
    ProcessBuilder command(Service server, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(
                Programs.java(), "-Xmx256m", "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"));
        command.command().addAll(Lists.asList("io.waymark.cli.WaymarkCommand", arguments));
        command.command()
                .addAll(List.of("--server", installation.service(server).url()));
        command.environment().put("WAYMARK_TOKEN", token);
        return command;
    }

    JsonNode get(String path) throws IOException {
        return JSON.readTree(Http.send(request(path)));
    }

    JsonNode post(String path, Object body) throws IOException {
        return JSON.readTree(Http.send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))));
    }

    @Override
    public void close() {
        servers.remove(installation);
    }
}

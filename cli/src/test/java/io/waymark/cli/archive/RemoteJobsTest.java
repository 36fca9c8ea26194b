package io.waymark.cli.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.waymark.cli.remote.Api;
import io.waymark.stack.process.Part;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RemoteJobsTest {
    @Test
    void theWaitForAJobOutlastsARestartOfTheService() throws IOException, InterruptedException {
        Iterator<Map.Entry<Integer, String>> answers = List.of(
                        Map.entry(202, "{\"id\": \"1\", \"state\": \"queued\"}"),
                        Map.entry(503, "{\"detail\": \"The export service is not answering.\"}"),
                        Map.entry(200, "{\"id\": \"1\", \"state\": \"done\"}"))
                .iterator();
        HttpServer server = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        server.createContext("/jobs", exchange -> {
            Map.Entry<Integer, String> answer = answers.next();
            exchange.sendResponseHeaders(answer.getKey(), 0);
            exchange.getResponseBody().write(answer.getValue().getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        try {
            Api api = new Api("http://" + Part.HOST + ":" + server.getAddress().getPort(), () -> "token");

            assertThat(RemoteJobs.run(api, "/jobs", Map.of()).path("state").asText())
                    .isEqualTo("done");
        } finally {
            server.stop(0);
        }
    }
}

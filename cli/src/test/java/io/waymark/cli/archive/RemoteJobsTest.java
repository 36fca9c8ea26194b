package io.waymark.cli.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.waymark.cli.remote.Api;
import io.waymark.contract.archive.ArchivesApi;
import io.waymark.contract.archive.ArchivesApi.NewArchive;
import io.waymark.contract.archive.JobState;
import io.waymark.stack.process.Part;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RemoteJobsTest {
    @Test
    void theWaitForAJobOutlastsARestartOfTheService() throws IOException, InterruptedException {
        Iterator<Map.Entry<Integer, String>> answers = List.of(
                        Map.entry(202, "{\"id\": \"0b1e5a52-0000-4000-8000-000000000001\", \"state\": \"queued\"}"),
                        Map.entry(503, "{\"detail\": \"The export service is not answering.\\u001b[2J\"}"),
                        Map.entry(200, "{\"id\": \"0b1e5a52-0000-4000-8000-000000000001\", \"state\": \"done\"}"))
                .iterator();
        HttpServer server = HttpServer.create(new InetSocketAddress(Part.HOST, 0), 0);
        server.createContext("/", exchange -> {
            Map.Entry<Integer, String> answer = answers.next();
            exchange.sendResponseHeaders(answer.getKey(), 0);
            exchange.getResponseBody().write(answer.getValue().getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        PrintStream terminal = System.err;
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        System.setErr(new PrintStream(said, true, UTF_8));
        try {
            Api api = new Api("http://" + Part.HOST + ":" + server.getAddress().getPort(), () -> "token");

            ArchivesApi archives = api.of(ArchivesApi.class);
            assertThat(RemoteJobs.await(archives.write(new NewArchive(null, false, false)), archives::get)
                            .state())
                    .isEqualTo(JobState.DONE);
            assertThat(said.toString(UTF_8)).contains("is not answering.?[2J Trying again.");
        } finally {
            System.setErr(terminal);
            server.stop(0);
        }
    }
}

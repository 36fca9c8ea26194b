package io.waymark.cli.archive;

import io.waymark.archive.folder.Archive;
import io.waymark.archive.s3.S3Access;
import io.waymark.archive.s3.WebsitePublisher;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.s3.S3Client;

@Command(
        name = "publish",
        description = {
            "Writes an s3 archive's objects to the bucket named as each domain.",
            "The keys are AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and, if set, AWS_SESSION_TOKEN."
        })
final class PublishCommand implements Callable<Integer> {
    @Mixin
    private OnArchive on;

    @Option(names = "--region", description = "The buckets' region (default: ${DEFAULT-VALUE}).")
    private String region = "us-east-1";

    @Option(names = "--endpoint", paramLabel = "URL", description = "An S3 server other than AWS.")
    private @Nullable URI endpoint;

    @Override
    public Integer call() throws IOException {
        Archive archive = Archive.open(on.folder());
        try (S3Client s3 = S3Access.connect(
                endpoint,
                region,
                variable("AWS_ACCESS_KEY_ID"),
                variable("AWS_SECRET_ACCESS_KEY"),
                System.getenv("AWS_SESSION_TOKEN"))) {
            long links = new WebsitePublisher(s3, archive).publish();
            on.print(Map.of("links", links), "Published %,d links.".formatted(links), List.of());
            return 0;
        }
    }

    private static String variable(String name) {
        String value = System.getenv(name);
        if (value == null || value.isBlank()) {
            throw new InvalidInputException(name, "It is not set.");
        }
        return value;
    }
}

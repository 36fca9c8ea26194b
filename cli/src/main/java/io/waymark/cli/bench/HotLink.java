package io.waymark.cli.bench;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.StackException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;

/** One viral link, with every click going to Kafka. */
final class HotLink implements Scenario {
    @Override
    public String name() {
        return "hot";
    }

    @Override
    public void run(Bench bench) throws Exception {
        try (Subject waymark = bench.install(Map.of())) {
            ServiceProcess create = waymark.start(Service.CREATE);
            String code = waymark.post("/api/v1/links", Map.of("url", "https://example.org/a/page/of/ordinary/length?with=a&query=too"))
                    .required("code").asText();
            create.stop();
            ServiceProcess redirect = waymark.start(Service.REDIRECT);
            Wrk load = Wrk.of(redirect.url() + "/" + code);
            // The first run only warms the JVM up.
            load.run(bench.duration().multipliedBy(2));

            Duration cpuBefore = Bench.cpuTime(redirect);
            Wrk.Result result = load.run(bench.duration()).requireNoErrors();
            Duration cpu = Bench.cpuTime(redirect).minus(cpuBefore);
            redirect.stop();
            requireClicksInKafka(waymark.installation().storage());

            Report report = bench.report();
            report.figure("nginx, bare return 302, a second", bench.nginxBaseline());
            report.figure("redirects a second", result.perSecond());
            report.figure("99th percentile, ms", result.p99Millis());
            report.figure("CPU time a redirect, microseconds", cpu.toNanos() / 1e3 / result.requests());
            report.atLeast("redirects, as a share of nginx", result.perSecond() / bench.nginxBaseline(), 0.5);
        }
    }

    private static void requireClicksInKafka(Storage storage) throws ExecutionException, InterruptedException {
        String topic = storage.name() + ".clicks";
        try (Admin kafka = storage.servers().kafkaAdmin()) {
            Map<TopicPartition, OffsetSpec> ends = kafka.describeTopics(List.of(topic)).allTopicNames().get().values().stream()
                    .flatMap(description -> description.partitions().stream())
                    .collect(Collectors.toMap(partition -> new TopicPartition(topic, partition.partition()), partition -> OffsetSpec.latest()));
            if (kafka.listOffsets(ends).all().get().values().stream().allMatch(end -> end.offset() == 0)) {
                throw new StackException("No click reached Kafka.");
            }
        }
    }
}

package io.waymark.create.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadsTest {
    @Test
    void anImportIsRefusedAtOnceWhenTooManyWait(@TempDir Path folder) throws InterruptedException, ExecutionException {
        Uploads uploads = new Uploads(folder, 1, new SimpleMeterRegistry());
        CompletableFuture<String> slow = new CompletableFuture<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletionService<String> imports = new ExecutorCompletionService<>(threads);
        try {
            for (int i = 0; i < Uploads.MOST_WAITING + 2; i++) {
                var unused = imports.submit(() -> uploads.hold(InputStream.nullInputStream(), file -> slow.join()));
            }

            assertThatThrownBy(() -> imports.take().get()).hasMessageContaining("Other imports are running");

            slow.complete("imported");
            for (int i = 0; i < Uploads.MOST_WAITING + 1; i++) {
                assertThat(imports.take().get()).isEqualTo("imported");
            }
        } finally {
            threads.shutdownNow();
        }
    }
}

package io.waymark.redirect.click;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.Resources;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpoolTest {
    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private final Losses losses = new Losses(metrics);

    @TempDir
    Path folder;

    private static Backlog.Batch batch(String text) {
        return new Backlog.Batch(text.getBytes(UTF_8), 10);
    }

    private static List<String> drain(Spool spool) {
        List<String> texts = new ArrayList<>();
        while (spool.bytes() > 0) {
            spool.read().forEach(batch -> texts.add(new String(batch.bytes(), UTF_8)));
            spool.removeRead();
        }
        return texts;
    }

    private double lost(String reason) {
        return metrics.counter("waymark.clicks.lost", "reason", reason).count();
    }

    @Test
    void whatWasReadButNotConfirmedIsThereAfterARestart() throws IOException {
        try (Spool spool = new Spool(folder, 1_000, losses)) {
            spool.add(batch("one"));
            assertThat(spool.read()).hasSize(1);
            spool.add(batch("two"));
        }
        try (Spool spool = new Spool(folder, 1_000, losses)) {
            spool.add(batch("three"));

            assertThat(drain(spool)).containsExactly("one", "two", "three");
        }
        assertThat(folder.toFile().list()).containsExactly("lock");
    }

    @Test
    void aFileOfTheFirstReleaseOpens() throws IOException {
        Files.write(
                folder.resolve("000000000000000007.spool"),
                Resources.toByteArray(Resources.getResource("formats/1.spool")));

        try (Spool spool = new Spool(folder, 1_000, losses)) {
            assertThat(spool.read())
                    .flatMap(batch -> ClickBatch.decode(batch.bytes()).clicks())
                    .map(Click::code)
                    .containsExactly("aB3dE9x", "한글");
        }
    }

    @Test
    void aFullSpoolCountsWhatItDropsAndTakesMoreOnceDrained() throws IOException {
        try (Spool spool = new Spool(folder, 40, losses)) {
            assertThat(List.of(spool.add(batch("one")), spool.add(batch("two")), spool.add(batch("six"))))
                    .containsExactly(true, true, false);

            assertThat(lost("spool-full")).isEqualTo(10);
            assertThat(drain(spool)).containsExactly("one", "two");
            assertThat(spool.add(batch("ten"))).isTrue();
        }
    }

    @Test
    void aFolderThatIsRemovedCostsNothingAndIsMadeAgain() throws IOException {
        Path place = folder.resolve("spool");
        try (Spool spool = new Spool(place, 1_000, losses)) {
            spool.add(batch("one"));
            MoreFiles.deleteRecursively(place, ALLOW_INSECURE);
            spool.add(batch("two"));

            assertThat(place).isDirectoryContaining("glob:**.spool");
            assertThat(drain(spool)).containsExactly("one", "two");
        }
        assertThat(losses.takeUnreported()).isZero();
    }

    @Test
    void whileTheDiskFailsBatchesWaitInMemoryInTheirOrder() throws IOException {
        Path place = folder.resolve("spool");
        try (Spool spool = new Spool(place, 1_000, losses)) {
            spool.add(batch("one"));
            putAFileInPlaceOf(place);
            spool.add(batch("two"));
            Files.delete(place);
            spool.add(batch("six"));

            assertThat(drain(spool)).containsExactly("one", "two", "six");
        }
        assertThat(losses.takeUnreported()).isZero();
    }

    @Test
    void whatWaitsInMemoryIsBoundedAndCountedAtTheEnd() throws IOException {
        Path place = folder.resolve("spool");
        try (Spool spool = new Spool(place, 1 << 30, losses)) {
            putAFileInPlaceOf(place);
            for (int i = 0; i < 20; i++) {
                spool.add(new Backlog.Batch(new byte[1_000_000], 10));
            }

            assertThat(lost("disk-error")).isEqualTo(40);
        }
        assertThat(lost("shutdown")).isEqualTo(160);
    }

    @Test
    void aFileThatIsEmptiedOrGoneIsCounted() throws IOException {
        try (Spool spool = new Spool(folder, 1_000, losses)) {
            spool.add(batch("one"));
        }
        try (Spool spool = new Spool(folder, 1_000, losses)) {
            spool.add(batch("two"));
            Files.delete(folder.resolve("000000000000000000.spool"));
            Files.write(folder.resolve("000000000000000001.spool"), new byte[0]);

            assertThat(drain(spool)).isEmpty();
            assertThat(lost("spool-damaged")).isEqualTo(1 + 10);
        }
    }

    private static void putAFileInPlaceOf(Path place) throws IOException {
        MoreFiles.deleteRecursively(place, ALLOW_INSECURE);
        Files.createFile(place);
    }

    @Test
    void aWriteTornAnywhereCostsOnlyItsOwnBatch() {
        byte[] file = file("first", "second");
        int firstEnds = file("first").length;

        for (int length = firstEnds + 1; length < file.length; length++) {
            SpoolFormat.Contents contents = SpoolFormat.read(Arrays.copyOf(file, length));

            assertThat(contents.batches())
                    .extracting(batch -> new String(batch.bytes(), UTF_8))
                    .containsExactly("first");
            assertThat(contents.lostClicks()).isPositive();
        }
    }

    @Test
    void aBitFlippedAnywhereCostsOnlyItsOwnBatch() {
        for (int bit = 8 * file("first").length; bit < 8 * file("first", "second").length; bit++) {
            byte[] file = file("first", "second", "third");
            file[bit / 8] ^= (byte) (1 << (bit % 8));

            assertThat(SpoolFormat.read(file).batches())
                    .extracting(batch -> new String(batch.bytes(), UTF_8))
                    .containsExactly("first", "third");
        }
    }

    private static byte[] file(String... texts) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Stream.of(texts).forEach(text -> file.writeBytes(SpoolFormat.frame(batch(text))));
        return file.toByteArray();
    }
}

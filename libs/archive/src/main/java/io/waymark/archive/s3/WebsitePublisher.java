package io.waymark.archive.s3;

import com.google.common.base.Throwables;
import io.waymark.archive.answer.ArchivedPages;
import io.waymark.archive.folder.Archive;
import io.waymark.archive.format.Format;
import io.waymark.archive.format.WebsiteObject;
import io.waymark.archive.table.ArchiveJson;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import io.waymark.pages.Page;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;

/** Writes an archive's website objects to the bucket that is named as each domain, as S3's website hosting requires. */
public final class WebsitePublisher {
    private static final int AT_ONCE = 16;

    private final S3Client s3;
    private final Archive archive;
    private final ArchivedPages pages;
    private final String errorKey;

    public WebsitePublisher(S3Client s3, Archive archive) throws IOException {
        if (archive.manifest().options().format() != Format.S3) {
            throw new InvalidInputException(
                    "archive",
                    "The archive's format is "
                            + archive.manifest().options().format().spelling()
                            + ". Make one for S3 from it with: waymark archive --from " + archive.folder()
                            + " --format s3 --out DIR");
        }
        this.s3 = s3;
        this.archive = archive;
        this.pages = ArchivedPages.read(archive.folder());
        this.errorKey = ArchiveJson.MAPPER
                .readTree(Files.readString(archive.folder().resolve(WebsiteObject.CONFIGURATION_FILE)))
                .requiredAt("/ErrorDocument/Key")
                .asText();
    }

    /** Returns the number of links. Every link has an object, so publishing again after a rewrite leaves nothing stale. */
    public long publish() throws IOException {
        ExecutorService senders = Executors.newFixedThreadPool(AT_ONCE);
        Deque<CompletableFuture<Void>> pending = new ArrayDeque<>();
        Set<String> domains = new HashSet<>();
        try (InputStream in = Files.newInputStream(archive.folder().resolve(WebsiteObject.FILE))) {
            ArchiveJson.readLines(in, WebsiteObject.class, object -> {
                if (domains.add(object.domain())) {
                    put(new WebsiteObject(object.domain(), WebsiteObject.INDEX_KEY, "", Page.HOME, ""));
                    put(new WebsiteObject(object.domain(), errorKey, "", Page.NOT_FOUND, ""));
                }
                if (pending.size() == 2 * AT_ONCE) {
                    pending.remove().join();
                }
                pending.add(CompletableFuture.runAsync(() -> put(object), senders));
            });
            pending.forEach(CompletableFuture::join);
            return archive.manifest().links();
        } catch (CompletionException | SdkException failed) {
            throw new IOException(
                    "S3 didn't take an object: "
                            + Throwables.getRootCause(failed).getMessage(),
                    failed);
        } finally {
            senders.shutdownNow();
        }
    }

    private void put(WebsiteObject object) {
        PutObjectRequest.Builder request = PutObjectRequest.builder()
                .bucket(object.domain())
                .key(object.key())
                .contentType("text/html; charset=utf-8")
                .cacheControl(Plan.NO_STORE);
        if (object.page() == null) {
            s3.putObject(request.websiteRedirectLocation(object.url()).build(), RequestBody.empty());
        } else {
            s3.putObject(
                    request.build(),
                    RequestBody.fromString(pages.filled(object.page(), object.url(), object.endDate())));
        }
    }
}

package io.waymark.archive.format;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.pages.Page;
import org.jspecify.annotations.Nullable;

/**
 * One object of an S3 website: a redirect to {@code url}, or a page, which may show it.
 *
 * @param page null for a redirect
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record WebsiteObject(
        String domain, String key, String url, @Nullable Page page, String endDate) {
    public static final String FILE = "s3/objects.jsonl";
    public static final String CONFIGURATION_FILE = "s3/website.json";
    public static final String INDEX_KEY = "index.html";
}

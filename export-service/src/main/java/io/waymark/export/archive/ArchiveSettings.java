package io.waymark.export.archive;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The archives that the export service keeps. */
@ConfigMapping(prefix = "waymark.archive")
public interface ArchiveSettings {
    /** How often to write one, so that it exists before it is needed. Each reads the whole table. Unset, none is scheduled. */
    Optional<Duration> every();

    /** How long to keep one. An archive holds URLs that were wiped after it was written. The newest is always kept. */
    @WithDefault("7d")
    Duration keep();

    /** The format of scheduled archives: `nginx`, `caddy` or `table`. Any other can be made from it later, with no service running. */
    @WithDefault("nginx")
    String format();

    /** Where to keep them, if not in a bucket: by default `archives` in the data folder. Replicas must share it. */
    Optional<Path> folder();

    /** Keeps them in this S3 bucket, which outlasts the installation. It must not be public. */
    @WithName("s3.bucket")
    Optional<String> bucket();

    /** Begins each archive's key in the bucket. */
    @WithName("s3.prefix")
    @WithDefault("waymark/")
    String prefix();

    /** The bucket's region. */
    @WithName("s3.region")
    @WithDefault("us-east-1")
    String region();

    /** The URL of an S3 server other than AWS. */
    @WithName("s3.endpoint")
    Optional<URI> endpoint();

    /** The access key's id. It needs to put, get and delete objects under the prefix. */
    @WithName("s3.access-key")
    Optional<String> accessKey();

    /** The access key's secret. */
    @WithName("s3.secret-key")
    Optional<String> secretKey();
}

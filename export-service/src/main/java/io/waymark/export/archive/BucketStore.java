package io.waymark.export.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;

record BucketStore(S3Client s3, String bucket, String prefix) implements ArchiveStore {
    @Override
    public void put(String name, Path zip) {
        s3.putObject(request -> request.bucket(bucket).key(prefix + name).contentType("application/zip"), zip);
    }

    @Override
    public InputStream open(String name) throws IOException {
        try {
            return s3.getObject(request -> request.bucket(bucket).key(prefix + name));
        } catch (NoSuchKeyException missing) {
            throw new NoSuchFileException(prefix + name, null, missing.getMessage());
        }
    }

    @Override
    public void remove(String name) {
        s3.deleteObject(request -> request.bucket(bucket).key(prefix + name));
    }
}

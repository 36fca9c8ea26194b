package io.waymark.export.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

record FolderStore(Path folder) implements ArchiveStore {
    @Override
    public void put(String name, Path zip) throws IOException {
        Files.createDirectories(folder);
        // Under another name first: from another disk, the move is a copy.
        Path partial = Files.move(zip, folder.resolve(name + ".part"), StandardCopyOption.REPLACE_EXISTING);
        try (FileChannel file = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            file.force(true);
        }
        Files.move(partial, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(folder.resolve(name));
    }

    @Override
    public void remove(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name + ".part"));
        Files.deleteIfExists(folder.resolve(name));
    }
}

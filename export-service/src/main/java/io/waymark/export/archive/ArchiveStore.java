package io.waymark.export.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Where finished archives are kept, each as one ZIP file. */
interface ArchiveStore {
    void put(String name, Path zip) throws IOException;

    InputStream open(String name) throws IOException;

    /** Does nothing if it is not there. */
    void remove(String name) throws IOException;
}

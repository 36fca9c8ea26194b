package io.waymark.platform.location;

import com.google.common.primitives.Longs;
import com.maxmind.db.CHMCache;
import com.maxmind.db.Reader;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One MaxMind-format file, in MaxMind's own layout or the flat one of IPinfo and other free files. */
public final class GeoFile {
    private final Reader reader;

    private GeoFile(Reader reader) {
        this.reader = reader;
    }

    /** Maps a private copy: it stays off the heap, and an update that overwrites the original can't pull it away. */
    public static GeoFile open(Path file, Path scratch) throws IOException {
        Path copy = Files.createTempFile(Files.createDirectories(scratch), "geoip", ".mmdb");
        try {
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            return new GeoFile(new Reader(copy.toFile(), new CHMCache()));
        } finally {
            Files.delete(copy);
        }
    }

    public Place find(InetAddress address) {
        if (address instanceof Inet6Address && reader.getMetadata().ipVersion() == 4) {
            return Place.NOWHERE;
        }
        try {
            return placeOf(reader.get(address, Map.class));
        } catch (IOException damagedRecord) {
            return Place.NOWHERE;
        }
    }

    public static Place placeOf(@Nullable Object entry) {
        Place maxmind = new Place(
                text(entry, "country", "iso_code"),
                text(entry, "city", "names", "en"),
                asn(text(entry, "autonomous_system_number")));
        return maxmind.or(new Place(text(entry, "country_code"), text(entry, "city"), asn(text(entry, "asn"))))
                .or(new Place(text(entry, "country"), "", 0));
    }

    private static String text(@Nullable Object entry, String... path) {
        Object value = entry;
        for (String key : path) {
            value = value instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return value instanceof String || value instanceof Number ? value.toString() : "";
    }

    private static int asn(String text) {
        Long number = Longs.tryParse(text.startsWith("AS") ? text.substring(2) : text);
        return number == null ? 0 : number.intValue();
    }
}

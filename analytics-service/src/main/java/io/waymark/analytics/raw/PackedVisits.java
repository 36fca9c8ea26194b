package io.waymark.analytics.raw;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.analytics.classify.Cell;
import io.waymark.analytics.classify.Visit;
import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Visits as the database holds them, in two gzipped parts.
 *
 * @param texts a JSON array of each distinct text
 * @param visits for each visit its time, signals, ASN and visitor hash, then the place of each of its texts in that array
 */
record PackedVisits(byte[] texts, byte[] visits) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int TEXTS = 13;
    private static final int VISIT_BYTES = Long.BYTES + 1 + (2 + TEXTS) * Integer.BYTES;

    static PackedVisits of(List<Visit> visits) {
        Map<String, Integer> places = new LinkedHashMap<>();
        ByteBuffer numbers = ByteBuffer.allocate(visits.size() * VISIT_BYTES);
        for (Visit visit : visits) {
            Click click = visit.click();
            Cell cell = visit.cell();
            numbers.putLong(click.atMillis())
                    .put((byte) click.signals())
                    .putInt(visit.asn())
                    .putInt(visit.visitor());
            String[] texts = {
                click.domain(),
                click.code(),
                click.workspace(),
                click.campaign(),
                click.address(),
                click.userAgent(),
                cell.kind().spelling(),
                cell.country(),
                cell.city(),
                cell.device(),
                cell.browser(),
                cell.os(),
                cell.referrer()
            };
            for (String text : texts) {
                Integer place = places.get(text);
                if (place == null) {
                    place = places.size();
                    places.put(text, place);
                }
                numbers.putInt(place);
            }
        }
        try {
            return new PackedVisits(gzip(JSON.writeValueAsBytes(places.keySet())), gzip(numbers.array()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    List<Visit> unpack() {
        try {
            return read(JSON.readValue(gunzip(texts), String[].class), ByteBuffer.wrap(gunzip(visits)));
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static List<Visit> read(String[] known, ByteBuffer numbers) {
        List<Visit> unpacked = new ArrayList<>();
        String[] t = new String[TEXTS];
        while (numbers.hasRemaining()) {
            long at = numbers.getLong();
            int signals = Byte.toUnsignedInt(numbers.get());
            int asn = numbers.getInt();
            int visitor = numbers.getInt();
            Arrays.setAll(t, unused -> known[numbers.getInt()]);
            Click click = new Click(at, t[0], t[1], t[2], t[3], t[4], t[5], "", "", signals);
            unpacked.add(
                    new Visit(click, new Cell(Kind.parse(t[6]), t[7], t[8], t[9], t[10], t[11], t[12]), asn, visitor));
        }
        return unpacked;
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new FastGzip(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private static byte[] gunzip(byte[] packed) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        }
    }

    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, 8192);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}

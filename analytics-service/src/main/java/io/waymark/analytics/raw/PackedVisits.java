package io.waymark.analytics.raw;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Preconditions;
import com.google.common.collect.Lists;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Visits as the database holds them, in two gzipped parts. They go column by column, since most columns hardly vary
 * within a batch and so cost next to nothing to compress.
 *
 * @param texts a JSON array with, for each text column, an array of its distinct values
 * @param visits every visit's time less the one before, then the signals, the ASNs and the visitor hashes, then for each
 *     text column the places of the visits' values in its array
 */
public record PackedVisits(byte[] texts, byte[] visits) {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** The last is the route. A batch in which no click has one leaves it out, and so is as release 1.0 wrote it. */
    private static final int TEXTS = 14;

    /** Where each column starts, in bytes a visit. */
    private static final int SIGNALS = Long.BYTES;

    private static final int ASNS = SIGNALS + 1;
    private static final int VISITORS = ASNS + Integer.BYTES;
    private static final int PLACES = VISITORS + Integer.BYTES;

    static final PackedVisits NONE = of(List.of());

    static PackedVisits of(List<Visit> visits) {
        int size = visits.size();
        Preconditions.checkArgument(size <= Character.MAX_VALUE, "A place takes two bytes.");
        int kept = visits.stream().allMatch(visit -> visit.cell().route().isEmpty()) ? TEXTS - 1 : TEXTS;
        List<Column> columns = Stream.generate(Column::new).limit(kept).toList();
        ByteBuffer numbers = ByteBuffer.allocate(size * visitBytes(kept));
        long before = 0;
        for (int i = 0; i < size; i++) {
            Visit visit = visits.get(i);
            Click click = visit.click();
            numbers.putLong(i * Long.BYTES, click.atMillis() - before)
                    .put(SIGNALS * size + i, (byte) click.signals())
                    .putInt(ASNS * size + i * Integer.BYTES, visit.asn())
                    .putInt(VISITORS * size + i * Integer.BYTES, visit.visitor());
            before = click.atMillis();
            String[] texts = textsOf(click, visit.cell());
            for (int column = 0; column < kept; column++) {
                numbers.putChar(placeAt(column, i, size), columns.get(column).placeOf(texts[column]));
            }
        }
        try {
            byte[] values = JSON.writeValueAsBytes(Lists.transform(columns, column -> column.places.keySet()));
            return new PackedVisits(gzip(values), gzip(numbers.array()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public int bytes() {
        return texts.length + visits.length;
    }

    /** The distinct values of the columns that say whose clicks these are. It is much cheaper than {@link #unpack}. */
    public record Names(List<String> codes, List<String> workspaces, List<String> campaigns) {}

    public Names names() {
        try (JsonParser json = JSON.createParser(new GZIPInputStream(new ByteArrayInputStream(texts)))) {
            json.nextToken();
            List<List<String>> columns = new ArrayList<>();
            while (columns.size() < 4) {
                json.nextToken();
                columns.add(List.of(json.readValueAs(String[].class)));
            }
            return new Names(columns.get(1), columns.get(2), columns.get(3));
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    List<Visit> unpack() {
        try {
            return read(JSON.readValue(gunzip(texts), String[][].class), ByteBuffer.wrap(gunzip(visits)));
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static String[] textsOf(Click click, Cell cell) {
        return new String[] {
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
            cell.referrer(),
            cell.route()
        };
    }

    private static List<Visit> read(String[][] values, ByteBuffer numbers) {
        int size = numbers.capacity() / visitBytes(values.length);
        List<Visit> unpacked = new ArrayList<>(size);
        String[] t = new String[TEXTS];
        t[TEXTS - 1] = "";
        long at = 0;
        for (int i = 0; i < size; i++) {
            at += numbers.getLong(i * Long.BYTES);
            for (int column = 0; column < values.length; column++) {
                t[column] = values[column][numbers.getChar(placeAt(column, i, size))];
            }
            int signals = Byte.toUnsignedInt(numbers.get(SIGNALS * size + i));
            unpacked.add(new Visit(
                    new Click(at, t[0], t[1], t[2], t[3], t[4], t[5], "", "", signals),
                    new Cell(Kind.parse(t[6]), t[7], t[8], t[9], t[10], t[11], t[12], t[13]),
                    numbers.getInt(ASNS * size + i * Integer.BYTES),
                    numbers.getInt(VISITORS * size + i * Integer.BYTES)));
        }
        return unpacked;
    }

    private static int visitBytes(int columns) {
        return PLACES + columns * Character.BYTES;
    }

    private static int placeAt(int column, int visit, int size) {
        return PLACES * size + (column * size + visit) * Character.BYTES;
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

    /** Numbers one column's values as they appear. */
    private static final class Column {
        final Map<String, Character> places = new LinkedHashMap<>();
        private @Nullable String last;
        private char lastPlace;

        char placeOf(String text) {
            if (!text.equals(last)) {
                last = text;
                lastPlace = places.computeIfAbsent(text, unused -> (char) places.size());
            }
            return lastPlace;
        }
    }

    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, 8192);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}

package io.waymark.core.click;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * One record of the clicks topic and of the spool. It is counted once, by its id.
 *
 * <p>Format 1: a format byte, the id, {@code atMillis}, {@code weight}, {@code lost} and the number of clicks, then the
 * clicks, deflated. A click is its offset from {@code atMillis}, its signals, and eight texts. A text is a two-byte
 * index into the batch's earlier texts; the next free index announces a new one, which follows. After the clicks
 * comes {@code lostSince}, unless it is zero and no click has a route. Then, if one has, come the routes, as texts with
 * indexes of their own. A batch with no clicks may end with paths that were not found. Release 1.0.0 doesn't read that far.
 *
 * @param atMillis about when its last click was made
 * @param weight how many clicks each one stands for; above 1 when sampling
 * @param lost how many clicks its sender has dropped, as far as it knows
 * @param lostSince those clicks were made between this time and {@code atMillis}; zero if the sender doesn't say
 */
public record ClickBatch(
        UUID id,
        long atMillis,
        int weight,
        long lost,
        long lostSince,
        List<Click> clicks,
        List<NotFoundPath> notFound) {
    /** With eight texts a click, every index fits two bytes. */
    public static final int MOST_CLICKS = 8_000;

    /** The longest text, in characters. A longer one is cut. */
    public static final int LONGEST_TEXT = 512;

    private static final byte FORMAT = 1;
    private static final int TEXTS = 8;
    private static final int MOST_INFLATED_BYTES = 16 << 20;
    private static final int ID_POSITION = 1;
    private static final int TIME_POSITION = 17;

    public ClickBatch(UUID id, long atMillis, int weight, long lost, List<Click> clicks) {
        this(id, atMillis, weight, lost, 0, clicks, List.of());
    }

    public static ClickBatch ofNotFound(long atMillis, List<NotFoundPath> paths) {
        return new ClickBatch(UUID.randomUUID(), atMillis, 1, 0, 0, List.of(), paths);
    }

    /** A batch with no clicks, which says that some were lost between two times. */
    public static ClickBatch lossReport(long lost, long fromMillis, long toMillis) {
        return new ClickBatch(UUID.randomUUID(), toMillis, 1, lost, fromMillis, List.of(), List.of());
    }

    public static UUID idOf(byte[] encoded) {
        ByteBuffer header = ByteBuffer.wrap(encoded).position(ID_POSITION);
        return new UUID(header.getLong(), header.getLong());
    }

    public static long timeOf(byte[] encoded) {
        return ByteBuffer.wrap(encoded).getLong(TIME_POSITION);
    }

    /** A copy in which the batch and all its clicks are later by this much. */
    public static byte[] shifted(byte[] encoded, long millis) {
        return ByteBuffer.wrap(encoded.clone())
                .putLong(TIME_POSITION, timeOf(encoded) + millis)
                .array();
    }

    public byte[] encode() {
        if (clicks.size() > MOST_CLICKS) {
            throw new IllegalStateException("A batch holds at most " + MOST_CLICKS + " clicks.");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DeflaterOutputStream deflated = new DeflaterOutputStream(bytes, deflater, 8192)) {
            DataOutputStream header = new DataOutputStream(bytes);
            header.writeByte(FORMAT);
            header.writeLong(id.getMostSignificantBits());
            header.writeLong(id.getLeastSignificantBits());
            header.writeLong(atMillis);
            header.writeInt(weight);
            header.writeLong(lost);
            header.writeInt(clicks.size());
            new ClickWriter(clicks.size()).write(clicks, atMillis, deflated);
            boolean routed = clicks.stream().anyMatch(click -> !click.route().isEmpty());
            DataOutputStream tail = new DataOutputStream(deflated);
            if (lostSince != 0 || routed || !notFound.isEmpty()) {
                tail.writeLong(lostSince);
            }
            if (routed) {
                new ClickWriter(0).writeRoutes(clicks, deflated);
            }
            for (NotFoundPath path : notFound) {
                tail.writeUTF(path.domain());
                tail.writeUTF(path.path());
                tail.writeInt(path.visits());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } finally {
            deflater.end();
        }
        return bytes.toByteArray();
    }

    /** Throws {@link IllegalArgumentException} for bytes that are not a whole batch of a known format. */
    public static ClickBatch decode(byte[] bytes) {
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
            if (in.readByte() != FORMAT) {
                throw new IllegalArgumentException("The record is not a click batch of format " + FORMAT + ".");
            }
            UUID id = new UUID(in.readLong(), in.readLong());
            long atMillis = in.readLong();
            int weight = in.readInt();
            long lost = in.readLong();
            int count = in.readInt();
            if (weight < 1 || lost < 0 || count < 0 || count > MOST_CLICKS) {
                throw new IllegalArgumentException("The click batch's header is damaged.");
            }
            try (InputStream inflated = new InflaterInputStream(in)) {
                ByteBuffer body = ByteBuffer.wrap(inflated.readNBytes(MOST_INFLATED_BYTES));
                List<Click> clicks = readClicks(body, count, atMillis);
                long lostSince = body.hasRemaining() ? body.getLong() : 0;
                if (body.hasRemaining()) {
                    List<String> routes = new ArrayList<>();
                    clicks.replaceAll(click -> click.by(readText(body, routes)));
                }
                return new ClickBatch(
                        id, atMillis, weight, lost, lostSince, clicks, count == 0 ? readNotFound(body) : List.of());
            }
        } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException damaged) {
            throw new IllegalArgumentException("The click batch is damaged or cut short.", damaged);
        }
    }

    private static List<NotFoundPath> readNotFound(ByteBuffer body) throws IOException {
        byte[] rest = new byte[body.remaining()];
        body.get(rest);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(rest));
        List<NotFoundPath> paths = new ArrayList<>();
        while (in.available() > 0) {
            paths.add(new NotFoundPath(in.readUTF(), in.readUTF(), in.readInt()));
        }
        return paths;
    }

    private static String readText(ByteBuffer body, List<String> known) {
        int index = body.getChar();
        if (index == known.size()) {
            byte[] text = new byte[body.getChar()];
            body.get(text);
            known.add(new String(text, UTF_8));
        }
        return known.get(index);
    }

    private static List<Click> readClicks(ByteBuffer body, int count, long atMillis) {
        List<Click> clicks = new ArrayList<>(count);
        List<String> known = new ArrayList<>();
        String[] t = new String[TEXTS];
        while (clicks.size() < count) {
            long at = atMillis + body.getInt();
            int signals = Byte.toUnsignedInt(body.get());
            for (int i = 0; i < TEXTS; i++) {
                t[i] = readText(body, known);
            }
            clicks.add(new Click(at, t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], signals));
        }
        return clicks;
    }
}

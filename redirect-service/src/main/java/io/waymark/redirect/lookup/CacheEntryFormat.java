package io.waymark.redirect.lookup;

import com.google.common.base.Strings;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@link CacheEntry} as a Redis value. A value of another format is a miss, so versions can run side by side. */
final class CacheEntryFormat {
    private static final byte BASIC = 1;

    /** Adds each link's behaviour, as JSON, whether it is paused, and its Web Risk threat. Only entries that need it have this format. */
    private static final byte EXTENDED = 2;

    private CacheEntryFormat() {}

    static byte[] encode(CacheEntry rows) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput(256);
        boolean extended = rows.links().stream()
                .anyMatch(
                        link -> link.behaviour().needsNewerRelease() || link.paused() || link.webRiskThreat() != null);
        out.writeByte(extended ? EXTENDED : BASIC);
        out.writeLong(rows.asOf());
        out.writeChar(rows.links().size());
        for (ServedLink link : rows.links()) {
            out.writeUTF(link.code());
            out.writeBoolean(link.caseSensitive());
            out.writeLong(link.version());
            out.writeUTF(link.status().spelling());
            out.writeUTF(Strings.nullToEmpty(link.url()));
            out.writeLong(link.expiresAt());
            out.writeLong(link.retiresAt());
            out.writeBoolean(link.behaviour().forwardQuery());
            if (extended) {
                out.writeUTF(Strings.nullToEmpty(link.behaviour().encode()));
            }
            out.writeBoolean(link.perRecipient());
            out.writeBoolean(link.cleared());
            out.writeLong(link.unscannedSince());
            out.writeBoolean(link.goodRecord());
            out.writeUTF(link.workspace());
            out.writeUTF(Strings.nullToEmpty(link.campaign()));
            if (extended) {
                out.writeBoolean(link.paused());
                out.writeUTF(Strings.nullToEmpty(link.webRiskThreat()));
            }
        }
        return out.toByteArray();
    }

    static CacheEntry decode(byte[] value) {
        try {
            DataInput in = new DataInputStream(new ByteArrayInputStream(value));
            byte format = in.readByte();
            if (format != BASIC && format != EXTENDED) {
                return CacheEntry.NONE;
            }
            long asOf = in.readLong();
            List<ServedLink> links = new ArrayList<>(1);
            for (int left = in.readChar(); left > 0; left--) {
                links.add(new ServedLink(
                        in.readUTF(),
                        in.readBoolean(),
                        in.readLong(),
                        LinkStatus.parse(in.readUTF()),
                        Strings.emptyToNull(in.readUTF()),
                        in.readLong(),
                        in.readLong(),
                        behaviour(in.readBoolean(), format == BASIC ? "" : in.readUTF()),
                        in.readBoolean(),
                        in.readBoolean(),
                        in.readLong(),
                        in.readBoolean(),
                        in.readUTF(),
                        Strings.emptyToNull(in.readUTF()),
                        format == EXTENDED && in.readBoolean(),
                        format == BASIC ? null : Strings.emptyToNull(in.readUTF())));
            }
            return new CacheEntry(asOf, links);
        } catch (IOException | InvalidInputException damaged) {
            return CacheEntry.NONE;
        }
    }

    private static Behaviour behaviour(boolean forwardQuery, String json) {
        return json.isEmpty() ? Behaviour.basic(forwardQuery) : Behaviour.decode(json);
    }
}

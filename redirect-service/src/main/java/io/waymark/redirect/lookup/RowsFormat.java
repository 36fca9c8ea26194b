package io.waymark.redirect.lookup;

import com.google.common.base.Strings;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@link Rows} as a Redis value. A value of another format is a miss, so versions can run side by side. */
final class RowsFormat {
    private static final byte FORMAT = 1;

    private RowsFormat() {}

    static byte[] encode(Rows rows) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput(256);
        out.writeByte(FORMAT);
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
            out.writeBoolean(link.forwardQuery());
            out.writeBoolean(link.perRecipient());
            out.writeBoolean(link.cleared());
            out.writeLong(link.unscannedSince());
            out.writeBoolean(link.goodRecord());
            out.writeUTF(link.workspace());
            out.writeUTF(Strings.nullToEmpty(link.campaign()));
        }
        // After the links, where release 1.0.0 stops reading.
        if (rows.links().stream().anyMatch(link -> link.webRiskThreat() != null)) {
            rows.links().forEach(link -> out.writeUTF(Strings.nullToEmpty(link.webRiskThreat())));
        }
        return out.toByteArray();
    }

    static Rows decode(byte[] value) {
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(value));
            if (in.readByte() != FORMAT) {
                return Rows.NONE;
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
                        in.readBoolean(),
                        in.readBoolean(),
                        in.readBoolean(),
                        in.readLong(),
                        in.readBoolean(),
                        in.readUTF(),
                        Strings.emptyToNull(in.readUTF()),
                        null));
            }
            for (int i = 0; i < links.size() && in.available() > 0; i++) {
                String threat = in.readUTF();
                if (!threat.isEmpty()) {
                    links.set(i, links.get(i).withWebRiskThreat(threat));
                }
            }
            return new Rows(asOf, links);
        } catch (IOException | InvalidInputException damaged) {
            return Rows.NONE;
        }
    }
}

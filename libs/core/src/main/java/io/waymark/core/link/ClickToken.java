package io.waymark.core.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import io.waymark.core.url.QueryForwarding;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;

/** What a destination is given to report a conversion with. It is signed, so nothing is stored for it. */
public record ClickToken(LinkName link, String route, long atMillis, int nonce) {
    public static final String PARAMETER = "wm_click";

    private static final int SIGNATURE_BYTES = 12;
    private static final int HEAD_BYTES = Long.BYTES + Integer.BYTES;

    public static HashFunction signer(String key) {
        return Hashing.hmacSha256(key.getBytes(UTF_8));
    }

    public String sign(HashFunction signer) {
        byte[] head =
                ByteBuffer.allocate(HEAD_BYTES).putLong(atMillis).putInt(nonce).array();
        byte[] content = Bytes.concat(head, (link + "\n" + route).getBytes(UTF_8));
        byte[] signature = Arrays.copyOf(signer.hashBytes(content).asBytes(), SIGNATURE_BYTES);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Bytes.concat(signature, content));
    }

    /** Empty unless this key signed exactly this text. */
    public static Optional<ClickToken> verify(String text, HashFunction signer) {
        try {
            ByteBuffer bytes =
                    ByteBuffer.wrap(Base64.getUrlDecoder().decode(text)).position(SIGNATURE_BYTES);
            long atMillis = bytes.getLong();
            int nonce = bytes.getInt();
            String[] names = UTF_8.decode(bytes).toString().split("\n", 2);
            return Optional.of(new ClickToken(LinkName.fromString(names[0]), names[1], atMillis, nonce))
                    .filter(token -> MessageDigest.isEqual(token.sign(signer).getBytes(UTF_8), text.getBytes(UTF_8)));
        } catch (IllegalArgumentException | BufferUnderflowException | IndexOutOfBoundsException malformed) {
            return Optional.empty();
        }
    }

    /** It takes the place of any that the destination has, or that a visitor's query brought. */
    public String addTo(String url, HashFunction signer) {
        return QueryForwarding.appliesTo(url) ? QueryClash.VISITOR.forward(url, PARAMETER + "=" + sign(signer)) : url;
    }
}

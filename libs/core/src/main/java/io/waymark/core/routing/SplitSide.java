package io.waymark.core.routing;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.net.InetAddress;
import java.util.List;

/** One destination of a split. Its share of the visitors is its weight against the sum of all. */
public record SplitSide(String name, String url, int weight) {
    /**
     * The same side for the same network and browser, so a visitor who returns needs no cookie.
     *
     * @param key the link's own, so that no visitor can work out a side, and one split says nothing of another
     */
    public static SplitSide choose(List<SplitSide> sides, long key, Visitor visitor) {
        InetAddress address = visitor.address();
        Hasher hasher = Hashing.sipHash24(key, key)
                .newHasher()
                .putInt(visitor.userAgent().hashCode());
        if (address != null) {
            byte[] bytes = address.getAddress();
            // A /24 or a /48.
            hasher.putBytes(bytes, 0, bytes.length == 4 ? 3 : 6);
        }
        long total = 0;
        for (SplitSide side : sides) {
            total += side.weight;
        }
        // A place on a line, so that a change of weights moves as few visitors as it can.
        long place = (Integer.toUnsignedLong(hasher.hash().asInt()) * total) >>> Integer.SIZE;
        for (SplitSide side : sides) {
            place -= side.weight;
            if (place < 0) {
                return side;
            }
        }
        throw new IllegalArgumentException("A split has no weight.");
    }
}

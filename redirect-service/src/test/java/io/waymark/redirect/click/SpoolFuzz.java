package io.waymark.redirect.click;

import com.google.common.base.Preconditions;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import java.util.Arrays;

/** Whatever damage comes before a sound frame, that frame is read. */
public final class SpoolFuzz {
    private static final byte[] PAYLOAD = {1, 2, 3};

    private SpoolFuzz() {}

    public static void fuzzerTestOneInput(byte[] damage) {
        byte[] file = Bytes.concat(damage, SpoolFormat.frame(new Backlog.Batch(PAYLOAD, 1)));

        Preconditions.checkState(Arrays.equals(
                Iterables.getLast(SpoolFormat.read(file).batches()).bytes(), PAYLOAD));
    }
}

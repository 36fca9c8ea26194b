package io.waymark.stack.process;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Gives a JVM a wrong clock, with libfaketime. */
public final class Faketime {
    public static final String PROGRAM = "faketime";

    private Faketime() {}

    /**
     * The environment that puts a process's clock ahead by this much, or behind if it is negative. The program only says
     * where its library is: as a wrapper it would take the process id, and pass no signal on.
     */
    public static Map<String, String> environment(Duration offset) {
        Map<String, String> variables = new HashMap<>();
        Programs.run(Programs.require(PROGRAM), "-m", "-f", "+0", "env")
                .lines()
                .filter(line -> line.startsWith("LD_PRELOAD=") || line.startsWith("DYLD_"))
                .map(line -> line.split("=", 2))
                .forEach(pair -> variables.put(pair[0], pair[1]));
        variables.put("FAKETIME", (offset.isNegative() ? "" : "+") + offset.toSeconds());
        // Without these two, a JVM's timed waits hang or spin.
        variables.put("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        variables.put("FAKETIME_FORCE_MONOTONIC_FIX", "0");
        return variables;
    }
}

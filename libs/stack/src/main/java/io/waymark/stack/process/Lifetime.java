package io.waymark.stack.process;

import java.util.List;

/** Whether a child process outlives the terminal, or the process group, that started it. */
public enum Lifetime {
    ATTACHED,
    DETACHED;

    /** Both wrappers replace themselves with the command, so its process id is the one that Java reports. */
    List<String> wrapper() {
        if (this == ATTACHED) {
            return List.of();
        }
        return Programs.find("setsid")
                .map(setsid -> List.of(setsid.toString()))
                .orElse(List.of("sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh"));
    }
}
